//go:build long

package controlplane

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func TestTheCommandsOnAClusterThatRunsTheLastRelease(t *testing.T) {
	stage := os.Getenv("LAB_RELEASED_STAGE")
	if stage == "" {
		t.Fatal("this test needs the last release's binary; use `make test-race`")
	}
	c := newCluster(t, lab.ControlPlaneOptions{})
	c.start(lab.OperatorOptions{Binary: filepath.Join(stage, "usr/bin/cluster-kube-scheduler-operator")})
	c.AwaitRevision(1)
	c.AddNode("a")
	c.PlayRollout(1)
	if p := c.plan(""); p.Action != plan.Nothing || len(p.Notes) == 0 {
		t.Errorf("with nothing proposed: %+v", p)
	}
	foretold := c.plan(noScoring)
	c.setProfile(configv1.NoScoring)
	c.AwaitRevision(2)
	if _, record := c.Why(2); !slices.Equal(record.Differences, foretold.Differences) || record.Causes != nil {
		t.Errorf("the plan was %+v, and the record is %+v", foretold, record)
	}

	c.stop()
	c.start(lab.OperatorOptions{})
	c.AwaitRevision(3)
	if _, record := c.Why(3); len(record.Causes) != 1 || record.Causes[0].Field != "binary version" {
		t.Errorf("the upgrade has the causes %v", record.Causes)
	}
}
