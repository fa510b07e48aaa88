//go:build tools

// Package hack keeps in vendor/ the packages that only the Makefile and the tests read, as files.
package hack

import (
	_ "github.com/openshift/api/config/v1/zz_generated.crd-manifests"
	_ "github.com/openshift/api/operator/v1/zz_generated.crd-manifests"
	_ "github.com/openshift/build-machinery-go"
	_ "github.com/openshift/library-go/pkg/operator/staticpod"
)
