package plan

import (
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// evidence returns the evidence as it would be with the files. They may also hold a revision's own objects.
func (o *overlay) evidence(ctx context.Context) (evidence.Evidence, error) {
	e := o.Evidence
	e.Source = o
	e.Inputs.Object, e.Inputs.Err = evidence.ReadInputs(ctx, o, &o.running)
	if e.Inputs.Err == nil {
		e.Operator = e.Inputs.Object.Operator
	}
	for _, ref := range o.refsIn(scheduler.Namespace) {
		switch _, isInput := o.stored[ref]; {
		case !isInput && !isOfARevision(ref):
		case !ref.IsSecret():
			e.ConfigMaps = replace[corev1.ConfigMap](ctx, o, ref, e.ConfigMaps)
		case !e.SecretsAssumed:
			e.Secrets = replace[corev1.Secret](ctx, o, ref, e.Secrets)
		}
	}
	for _, ref := range []lookup.Ref{scheduler.DeploymentRef, scheduler.FeatureGateRef} {
		if stored, applied := o.stored[ref]; applied && stored == nil {
			return e, fmt.Errorf("the operator cannot run without %s, and what replaces it cannot be known ahead", ref.Short())
		}
	}
	if o.err == nil && e.Inputs.Err != nil {
		return e, fmt.Errorf("with the files, %w", e.Inputs.Err)
	}
	if o.before.Uncertain != nil && o.editsLatestKubeconfig() {
		e.ConfigMaps = o.withMovedKubeconfig(e)
	}
	return e, o.err
}

// refsIn returns the ConfigMaps and Secrets that the files have in a namespace, each once.
func (c *cluster) refsIn(namespace string) (refs []lookup.Ref) {
	for _, object := range c.Files.Objects {
		ref := object.Ref(c.Namespace)
		if ref.Namespace == namespace && (ref.IsSecret() || ref.Resource == "configmaps") && ref.Name != "" && !slices.Contains(refs, ref) {
			refs = append(refs, ref)
		}
	}
	return refs
}

func isOfARevision(ref lookup.Ref) bool {
	source, n, numbered := revision.SplitName(ref.Name)
	_, isCopy := scheduler.Resources().Named(lookup.Ref{Resource: ref.Resource, Name: source}.Short())
	return numbered && (isCopy || ref.Name == revision.StatusName(n))
}

func replace[T any, P interface {
	*T
	runtime.Object
	GetName() string
}](ctx context.Context, o *overlay, ref lookup.Ref, c evidence.Collection[T]) evidence.Collection[T] {
	// The overlay keeps the error.
	object, _ := lookup.Get[T, P](ctx, o, ref)
	return evidence.With[T, P](c, ref.Name, object)
}

// editsLatestKubeconfig reports that the files hold the latest revision's kubeconfig, as a relocation's do.
func (o *overlay) editsLatestKubeconfig() bool {
	ref := scheduler.KubeconfigSourceRef
	ref.Name = scheduler.Kubeconfig.CopyName(o.before.Latest)
	return o.stored[ref] != nil
}

// withMovedKubeconfig gives the source the new API URL, as another operator would. The copy is compared with that.
func (o *overlay) withMovedKubeconfig(e evidence.Evidence) evidence.Collection[corev1.ConfigMap] {
	from, to := o.Evidence.Inputs.Object.Infrastructure, e.Inputs.Object.Infrastructure
	source := evidence.Named(e.ConfigMaps, scheduler.Kubeconfig.Name).DeepCopy()
	if from == nil || to == nil || source == nil {
		return e.ConfigMaps
	}
	for key, text := range source.Data {
		source.Data[key] = strings.Replace(text, from.Status.APIServerInternalURL, to.Status.APIServerInternalURL, 1)
	}
	return evidence.With(e.ConfigMaps, source.Name, source)
}
