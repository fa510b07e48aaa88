// Package bindata embeds the assets that the operator renders and applies.
package bindata

import "embed"

//go:embed assets
var assets embed.FS

// Asset returns the named file, such as "assets/static/service.yaml".
func Asset(name string) ([]byte, error) {
	return assets.ReadFile(name)
}
