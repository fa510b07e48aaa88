//go:build linux

package nodes

import (
	"context"
	"log"
	"os"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// superviseControlPlane runs kube-controller-manager, and keeps it and the API server off while a test asks for that.
func superviseControlPlane(ctx context.Context, s *spec, servers *lab.Servers) error {
	if err := writeFile(s.path(lab.EtcdURLFile), servers.EtcdURL()); err != nil {
		return err
	}
	for {
		if err := writeFile(s.path(lab.ControlPlaneOnFile), ""); err != nil {
			return err
		}
		if err := runControllerManager(ctx, s); err != nil {
			return err
		}
		if exists(s.path(lab.ControlPlaneOffFile)) {
			if err := powerCycle(ctx, s, servers); err != nil {
				return err
			}
		}
	}
}

// runControllerManager returns nil when a test switches it off, or replaces its root CA, which it reads only once.
func runControllerManager(ctx context.Context, s *spec) error {
	read, err := os.Stat(s.path(lab.RootCAFile))
	if err != nil {
		return err
	}
	return runDaemonUntil(ctx, controllerManager(s), s.path("kube-controller-manager.log"), func() bool {
		current, err := os.Stat(s.path(lab.RootCAFile))
		return exists(s.path(lab.ControlPlaneOffFile)) || err == nil && !current.ModTime().Equal(read.ModTime())
	})
}

// powerCycle returns when the API server serves again.
func powerCycle(ctx context.Context, s *spec, servers *lab.Servers) error {
	servers.KillAPIServer()
	log.Print("the control plane is off")
	if err := os.Remove(s.path(lab.ControlPlaneOnFile)); err != nil {
		return err
	}
	if err := await(ctx, func() bool { return !exists(s.path(lab.ControlPlaneOffFile)) }); err != nil {
		return err
	}
	for n := range node(s.Nodes) {
		identity, err := lab.LoadIdentity(s.path(n.name()))
		if err != nil {
			return err
		}
		if err := configureNetwork(n.routeToPods(identity.Address)); err != nil {
			return err
		}
	}
	log.Print("the control plane boots")
	return servers.RestartAPIServer()
}
