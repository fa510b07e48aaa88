// Command cluster-kube-scheduler-operator installs and updates kube-scheduler on OpenShift.
package main

import (
	"os"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
)

func main() { os.Exit(cmd.Run(revisioncontroller.DefaultWaits)) }
