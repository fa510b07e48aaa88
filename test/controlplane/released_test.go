//go:build long

package controlplane

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/history"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func TestTheCommandsOnAClusterThatRunsTheLastRelease(t *testing.T) {
	stage := os.Getenv("LAB_RELEASED_STAGE")
	if stage == "" {
		t.Fatal("this test needs the last release's binary; use `make test-race`")
	}
	c := newCluster(t)
	released := lab.OperatorOptions{Binary: filepath.Join(stage, "usr/bin/cluster-kube-scheduler-operator")}
	c.start(released)
	c.AwaitRevision(1)
	c.AddNode("a")
	c.PlayRollout(1)
	if p := c.plan(""); p.Action != plan.Nothing || len(p.Notes) == 0 {
		t.Errorf("with nothing proposed: %+v", p)
	}
	foretold := c.plan(noScoring)
	c.setProfile(configv1.NoScoring)
	c.AwaitRevision(2)
	if _, record := c.Why(2); !slices.Equal(record.Differences, foretold.Differences) || len(record.Causes) != 1 {
		t.Errorf("the plan was %+v, and the record is %+v", foretold, record)
	}

	c.PlayRollout(2)

	c.setServerCA(c.lab.ServerCA + c.newCA("rotated"))
	c.PlayRollout(3)
	var before history.Report
	output, err := c.Run(released.Binary, "revisions", "-o", "json", "--kubeconfig", c.lab.Kubeconfig)
	c.Must(errors.Join(err, json.Unmarshal([]byte(output), &before)))

	t.Log("The upgrade is one revision, and the old records read as before.")
	c.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.SucceededRevisionLimit = -1 })
	c.stop()
	c.start(lab.OperatorOptions{})
	c.AwaitChange(4, scheduler.Pod)
	c.RequireQuiet(4)
	if _, record := c.Why(4); len(record.Causes) != 1 || record.Causes[0].Field != "binary version" {
		t.Errorf("the upgrade has the causes %v", record.Causes)
	}
	isNewField := func(path cmp.Path) bool { return path.Last().String() == ".RanBefore" }
	after := c.Report("--kubeconfig", c.lab.Kubeconfig)
	if diff := cmp.Diff(before.Revisions[:2], after.Revisions[:2], admin.Exported, cmp.FilterPath(isNewField, cmp.Ignore())); diff != "" {
		t.Errorf("they read differently: %s", diff)
	}
}
