// Command oc-scheduler is the plugin for oc and kubectl. It has the commands that people run, and not the operator.
package main

import (
	"os"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd/cli"
)

func main() {
	os.Exit(cli.Run(cli.NewRoot("oc-scheduler", "Plan and explain the revisions of OpenShift's kube-scheduler")))
}
