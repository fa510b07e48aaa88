// Command stock-installer is library-go's installer, which the stock operator runs. The lab's image holds it
// if LAB_PROGRAMS lists it.
package main

import (
	"context"
	"os"

	"github.com/openshift/library-go/pkg/operator/staticpod/installerpod"
	"k8s.io/component-base/cli"
)

func main() { os.Exit(cli.Run(installerpod.NewInstaller(context.Background()))) }
