package cause

import (
	"cmp"
	"context"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// A switch is a field that a revision does not show as it was asked for, because another object has
// a say too. The record keeps what was asked for.

func (f field) askedKey() string { return f.key() + " (as asked)" }

func readSwitches(ctx context.Context, source lookup.Source) revision.Settings {
	switches := revision.Settings{}
	if operator, _ := lookup.Get[operatorv1.KubeScheduler](ctx, source, scheduler.KubeSchedulerRef); operator != nil {
		for _, name := range []options.Name{options.APIEndpoint, options.NodeServingCert} {
			switches[option(name).askedKey()] = string(name.In(operator.Annotations))
		}
	}
	if infrastructure, _ := lookup.Get[configv1.Infrastructure](ctx, source, scheduler.InfrastructureRef); infrastructure != nil {
		switches[topology.askedKey()] = mask.Line(string(infrastructure.Status.ControlPlaneTopology), maxShown)
	}
	if apiServer, _ := lookup.Get[configv1.APIServer](ctx, source, scheduler.APIServerRef); apiServer != nil {
		var names []string
		for _, named := range apiServer.Spec.ServingCerts.NamedCertificates {
			names = append(names, cmp.Or(strings.Join(named.Names, " "), "(no names)"))
		}
		switches[namedCertificates.askedKey()] = mask.Line(strings.Join(names, ", "), maxShown)
	}
	if config, _ := lookup.Get[configv1.Scheduler](ctx, source, scheduler.SchedulerRef); config != nil {
		switches[policyName.askedKey()] = mask.Line(config.Spec.Policy.Name, validation.DNS1123SubdomainMaxLength)
	}
	return switches
}

// blameSwitch reports whether a setting changed because of another field than its own, and adds that cause.
func (c *change) blameSwitch(is setting) bool {
	if is.feeds == scheduler.Policy {
		return c.blameIfChanged(policyName)
	}
	asked, isOption := c.switches[is.askedKey()]
	switch {
	case !isOption, asked == is.items[0] && asked != c.recorded[is.askedKey()]:
		return false
	case is.feeds == scheduler.Kubeconfig:
		return c.blameIfChanged(topology)
	case is.items[0] == string(options.Enabled):
		c.addNote(field{object: scheduler.NodeCertRef}, "was issued")
	default:
		c.addNote(field{object: scheduler.NodeCertRef}, "is missing or damaged")
	}
	return true
}

// blameNeedForIngress reports whether the ingress's certificates came or went, all at once, because the
// need for them did. That follows the named certificates, the hosts that the scheduler dials, and the
// release. The last two are causes by themselves.
func (c *change) blameNeedForIngress(p pair) bool {
	allCameOrWent := p.wasEmpty || len(p.is.items) == 0
	if p.is.object != scheduler.IngressCARef || !allCameOrWent {
		return false
	}
	if c.blameIfChanged(namedCertificates) || c.newRelease || c.hostsMayDiffer() {
		return true
	}
	if c.isSpare(p) {
		c.addNote(field{object: scheduler.IngressCARef}, "is no longer needed")
	}
	return c.isSpare(p)
}

func (c *change) isSpare(p pair) bool { return c.hasSpares && p.is.object == scheduler.IngressCARef }

// hostsMayDiffer finds a new API URL, and a new override that can name one.
func (c *change) hostsMayDiffer() bool {
	return c.differs(scheduler.Kubeconfig, scheduler.KubeconfigKey) || slices.ContainsFunc(c.differences, func(d semantic.Difference) bool {
		return d.Resource == scheduler.Pod.String() && strings.Contains(d.From+d.To, "--master=")
	})
}

func (c *change) blameIfChanged(f field) bool {
	was, recorded := c.recorded[f.askedKey()]
	is, read := c.switches[f.askedKey()]
	if !recorded || !read || was == is {
		return false
	}
	c.add(f, was, is)
	return true
}
