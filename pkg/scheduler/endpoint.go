package scheduler

import (
	"fmt"
	"slices"

	configv1 "github.com/openshift/api/config/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
)

// LoopbackURL is the node's own API server, which kube-apiserver-server-ca verifies.
const LoopbackURL = "https://localhost:6443"

type transition struct {
	from, to   options.Value
	singleNode bool
}

type outcome struct {
	result options.Value
	// refusal says why the result is not what was asked for.
	refusal string
}

// With several nodes, a scheduler on loopback would stop whenever its own node's API server restarts.
var transitions = map[transition]outcome{
	{options.Internal, options.Internal, true}:  {result: options.Internal},
	{options.Internal, options.Internal, false}: {result: options.Internal},
	{options.Internal, options.Loopback, true}:  {result: options.Loopback},
	{options.Internal, options.Loopback, false}: {options.Internal, "the change from internal to loopback is refused"},
	{options.Loopback, options.Internal, true}:  {result: options.Internal},
	{options.Loopback, options.Internal, false}: {result: options.Internal},
	{options.Loopback, options.Loopback, true}:  {result: options.Loopback},
	{options.Loopback, options.Loopback, false}: {options.Internal, "loopback falls back to internal"},
}

// nextEndpoint returns the endpoint to render. If that is not the one asked for, the error says why. An
// invalid request asks for what is in force.
func nextEndpoint(inForce, requested options.Value, topology configv1.TopologyMode) (options.Value, error) {
	if requested == options.Invalid {
		requested = inForce
	}
	decided := transitions[transition{inForce, requested, topology == configv1.SingleReplicaTopologyMode}]
	if decided.refusal == "" {
		return decided.result, nil
	}
	return decided.result, fmt.Errorf("kubeschedulers.operator.openshift.io/cluster: annotation %s: %s, because the control plane's topology is %q and loopback needs %s; remove the annotation",
		options.APIEndpoint.Annotation(), decided.refusal, topology, configv1.SingleReplicaTopologyMode)
}

// EndpointOf returns the endpoint that a revision's kubeconfig has, however it is spelt.
func EndpointOf(kubeconfig string) options.Value {
	if slices.Contains(serversOf(kubeconfig), LoopbackURL) {
		return options.Loopback
	}
	return options.Internal
}

// serversOf returns the servers of a kubeconfig's clusters, sorted. It has none if it cannot be read.
var serversOf = remembering(func(kubeconfig string) (servers []string) {
	if config, err := clientcmd.Load([]byte(kubeconfig)); err == nil {
		for _, cluster := range config.Clusters {
			servers = append(servers, cluster.Server)
		}
	}
	slices.Sort(servers)
	return slices.Clip(servers)
})
