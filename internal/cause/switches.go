package cause

import (
	"cmp"
	"context"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/inputs"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// A switch is a field that a revision does not show as it was asked for, because another object has
// a say too. The record keeps what was asked for.

func (f field) askedKey() string { return f.key() + " (as asked)" }

func readSwitches(ctx context.Context, source inputs.Source) revision.Settings {
	switches := revision.Settings{}
	if operator, _ := inputs.Get[operatorv1.KubeScheduler](ctx, source, inputs.KubeScheduler); operator != nil {
		for _, name := range []options.Name{options.APIEndpoint, options.NodeServingCert} {
			switches[option(name).askedKey()] = string(name.In(operator.Annotations))
		}
	}
	if infrastructure, _ := inputs.Get[configv1.Infrastructure](ctx, source, inputs.Infrastructure); infrastructure != nil {
		switches[topology.askedKey()] = mask.Line(string(infrastructure.Status.ControlPlaneTopology), maxShown)
	}
	if apiServer, _ := inputs.Get[configv1.APIServer](ctx, source, inputs.APIServer); apiServer != nil {
		var names []string
		for _, named := range apiServer.Spec.ServingCerts.NamedCertificates {
			names = append(names, cmp.Or(strings.Join(named.Names, " "), "(no names)"))
		}
		switches[namedCertificates.askedKey()] = mask.Line(strings.Join(names, ", "), maxShown)
	}
	if scheduler, _ := inputs.Get[configv1.Scheduler](ctx, source, inputs.Scheduler); scheduler != nil {
		switches[policyName.askedKey()] = mask.Line(scheduler.Spec.Policy.Name, validation.DNS1123SubdomainMaxLength)
	}
	return switches
}

// blameSwitch reports whether a setting changed because of another field than its own, and adds that cause.
func (c *change) blameSwitch(is setting) bool {
	if is.feeds == operand.Policy {
		return c.blameIfChanged(policyName)
	}
	asked, isOption := c.switches[is.askedKey()]
	switch {
	case !isOption, asked == is.items[0] && asked != c.recorded[is.askedKey()]:
		return false
	case is.feeds == operand.Kubeconfig:
		return c.blameIfChanged(topology)
	case is.items[0] == string(options.Enabled):
		c.addNote(field{object: inputs.NodeCert}, "was issued")
	default:
		c.addNote(field{object: inputs.NodeCert}, "is missing or damaged")
	}
	return true
}

// blameNeedForIngress reports whether the ingress's certificates came or went, all at once, because the
// need for them did. That follows the named certificates, the hosts that the scheduler dials, and the
// release. The last two are causes by themselves.
func (c *change) blameNeedForIngress(p pair) bool {
	if p.is.object != inputs.IngressCA || !p.wasEmpty && len(p.is.items) > 0 {
		return false
	}
	return c.blameIfChanged(namedCertificates) || c.newRelease || c.hostsMayDiffer()
}

// hostsMayDiffer finds a new API URL, and a new override that can name one.
func (c *change) hostsMayDiffer() bool {
	return c.differs(operand.Kubeconfig, operand.KubeconfigKey) || slices.ContainsFunc(c.differences, func(d semantic.Difference) bool {
		return d.Resource == operand.Pod.String() && strings.Contains(d.From+d.To, "--master=")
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
