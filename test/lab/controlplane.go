package lab

import (
	"cmp"
	"context"
	"errors"
	"os"
	"sync"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/manifests"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/scratch"
)

const controlPlaneDirs scratch.Kind = "kube-scheduler-control-plane"

// ControlPlaneOptions varies a control-plane lab.
type ControlPlaneOptions struct {
	// Topology defaults to SingleReplica.
	Topology configv1.TopologyMode
	// HoldToken starts the lab with token filling paused.
	HoldToken bool
}

// ControlPlane is the lab without Nodes. Nothing runs pods or collects garbage on it.
type ControlPlane struct {
	*Cluster
	topology configv1.TopologyMode
	tokens   *tokenController
	stop     func() error
	// lasting describes, as at the start, the objects that Reset cannot put back.
	lasting []string
}

// StartControlPlane returns a seeded cluster on which no operator runs yet.
// ctx bounds the start only: the lab runs until Stop.
func StartControlPlane(ctx context.Context, opts ControlPlaneOptions) (*ControlPlane, error) {
	_, abandoned := controlPlaneDirs.List()
	for _, path := range abandoned {
		_ = os.RemoveAll(path) // The next start tries again.
	}
	dir, err := controlPlaneDirs.New()
	if err != nil {
		return nil, err
	}
	servers, err := StartServers(ctx, ServerOptions{Dir: dir.Path, Topology: opts.Topology})
	if err != nil {
		return nil, errors.Join(err, dir.Remove())
	}
	if err := servers.Apply(ctx, manifests.FS, OperatorManifests); err != nil {
		return nil, errors.Join(err, servers.Stop(), dir.Remove())
	}
	tokens, err := startTokenController(servers.Kube, []byte(servers.ServerCA+servers.IngressCA), opts.HoldToken)
	if err != nil {
		return nil, errors.Join(err, servers.Stop(), dir.Remove())
	}
	plane := &ControlPlane{
		Cluster:  servers.Cluster,
		topology: cmp.Or(opts.Topology, configv1.SingleReplicaTopologyMode),
		tokens:   tokens,
		stop: sync.OnceValue(func() error {
			tokens.stop()
			return errors.Join(servers.Stop(), dir.Remove())
		}),
	}
	if plane.lasting, err = plane.lastingObjects(ctx); err != nil {
		return nil, errors.Join(err, plane.Stop())
	}
	return plane, nil
}

// Stop ends every process of the lab, operators included, and removes Dir with their logs.
// It may be called again.
func (c *ControlPlane) Stop() error { return c.stop() }

// HoldToken pauses or resumes the stand-in for kube-controller-manager's token controller.
// Once HoldToken(true) has returned, the stand-in writes nothing.
func (c *ControlPlane) HoldToken(hold bool) { c.tokens.hold(hold) }

// PinToken sets the token for Secrets that are filled from now on. With "", each gets a random one.
func (c *ControlPlane) PinToken(token string) { c.tokens.pin(token) }
