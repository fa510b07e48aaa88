// Command test-operator is the operator's program with two things that a test can set through the environment.
//
//	LAB_WAITS        revisioncontroller.Waits as JSON
//	LAB_EXTRA_INPUT  the name of a ConfigMap in kube-public, which becomes one more input
package main

import (
	"encoding/json"
	"os"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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
	if name := os.Getenv("LAB_EXTRA_INPUT"); name != "" {
		scheduler.InputTable = append(scheduler.InputTable, scheduler.Input{
			Ref:  lookup.Ref{Resource: "configmaps", Namespace: metav1.NamespacePublic, Name: name},
			Copy: &revision.Resource{ID: revision.ID{Kind: revision.ConfigMap, Name: name}, Optional: true},
		})
	}
	os.Exit(cmd.Run(waits))
}
