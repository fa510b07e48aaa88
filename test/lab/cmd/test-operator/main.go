// Command test-operator is the operator's program with two things that a test can set through the environment.
//
//	LAB_WAITS        revisioncontroller.Waits as JSON
//	LAB_EXTRA_INPUT  NAMESPACE/NAME of a ConfigMap, which becomes one more input
package main

import (
	"encoding/json"
	"os"
	"strings"

	utilruntime "k8s.io/apimachinery/pkg/util/runtime"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/cmd"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
)

func main() {
	waits := revisioncontroller.DefaultWaits
	if set := os.Getenv("LAB_WAITS"); set != "" {
		utilruntime.Must(json.Unmarshal([]byte(set), &waits))
	}
	if namespace, name, isSet := strings.Cut(os.Getenv("LAB_EXTRA_INPUT"), "/"); isSet {
		scheduler.InputTable = append(scheduler.InputTable, scheduler.Input{
			Ref:  lookup.Ref{Resource: "configmaps", Namespace: namespace, Name: name},
			Copy: &revision.Resource{ID: revision.ID{Kind: revision.ConfigMap, Name: name}, Optional: true},
		})
	}
	os.Exit(cmd.Run(waits))
}
