// Package bindata embeds the assets that the operator renders and applies. The file in assets/crd
// is an unchanged copy from github.com/openshift/api (Apache-2.0); a test keeps it equal to the vendored one.
package bindata

import (
	"embed"
	"io/fs"
)

//go:embed assets bootkube
var files embed.FS

// Asset returns the named file, such as "assets/static/service.yaml".
func Asset(name string) ([]byte, error) {
	return files.ReadFile(name)
}

// BootkubeTemplates returns the templates of the render command, laid out as in the image's
// /usr/share/bootkube/manifests.
func BootkubeTemplates() (fs.FS, error) {
	return fs.Sub(files, "bootkube")
}
