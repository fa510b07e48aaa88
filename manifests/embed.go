// Package manifests holds what the cluster-version operator applies, for the tests and the lab.
package manifests

import "embed"

// FS holds the manifests under their file names.
//
//go:embed *.yaml
var FS embed.FS
