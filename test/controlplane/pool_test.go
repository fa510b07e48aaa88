package controlplane

import (
	"context"
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// idleLabs holds the labs of tests that have ended. There are at most as many as tests run in parallel.
var idleLabs = make(chan *lab.ControlPlane, 100)

func TestMain(m *testing.M) {
	code := m.Run()
	close(idleLabs)
	for idle := range idleLabs {
		if err := idle.Stop(); err != nil {
			fmt.Fprintln(os.Stderr, err)
			code = 1
		}
	}
	os.Exit(code)
}

// borrowLab returns a lab that is as new, and that the test has to itself until it ends.
func borrowLab(t *testing.T) *lab.ControlPlane {
	t.Helper()
	var borrowed *lab.ControlPlane
	select {
	case borrowed = <-idleLabs:
	default:
		var err error
		if borrowed, err = lab.StartControlPlane(t.Context(), lab.ControlPlaneOptions{}); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() {
		err := borrowed.Reset(context.Background())
		if err == nil {
			idleLabs <- borrowed
			return
		}
		if !errors.Is(err, lab.ErrCannotReset) {
			t.Error(err)
		}
		if err := borrowed.Stop(); err != nil {
			t.Error(err)
		}
	})
	return borrowed
}
