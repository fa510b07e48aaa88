package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/manifest"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// cluster is what is known before any file is applied.
type cluster struct {
	Request
	before evidence.Forecast
	// rules are those of the operator that it runs, and running is the pod of its latest revision.
	rules   evidence.Rules
	running scheduler.PodInputs
	// collected is the Evidence's Source before anything stood in for what it lacks.
	collected lookup.Source
	// setAside has the documents of the objects that were taken out of the Files, for a fault.
	setAside []manifest.Document
}

func newCluster(ctx context.Context, r Request) (*cluster, error) {
	c := &cluster{Request: r, collected: r.Evidence.Source}
	e := &c.Evidence
	if e.Operator == nil || !e.ConfigMaps.Whole || !e.Secrets.Whole && !secretsWithheld(*e) {
		return nil, fmt.Errorf("cannot tell what the operator would do: %s", cmp.Or(strings.Join(e.Gaps, "; "), "the KubeScheduler is missing"))
	}
	if secretsWithheld(*e) {
		e.Secrets, e.SecretsAssumed = evidence.Collection[corev1.Secret]{}, true
		e.Source = withoutSecrets{e.Source}
		e.Inputs.Object, e.Inputs.Err = evidence.ReadInputs(ctx, e.Source, nil)
	}

	c.before = evidence.ForecastOf(*e)
	c.rules = evidence.RulesIn(*e, c.before.State)
	c.running, _ = scheduler.ReadPod(c.before.State.Newest()[scheduler.Pod])
	if c.rules == evidence.Stock {
		e.Source = withoutGaps{e.Source}
		e.Inputs.Object, e.Inputs.Err = evidence.ReadInputs(ctx, e.Source, &c.running)
	}

	mayBeStopped := e.NotRunning != nil && !errors.Is(e.NotRunning, evidence.ErrNoWitness)
	switch {
	case len(r.Files.Objects) > 0 && e.Inputs.Err != nil:
		return nil, fmt.Errorf("cannot tell what the files would do: %w", e.Inputs.Err)
	case c.before.Uncertain != nil && mayBeStopped:
		return nil, fmt.Errorf("cannot tell what is pending: %w, and the operator is not known to run: %w", c.before.Uncertain, e.NotRunning)
	}
	return c, nil
}

// secretsWithheld reports that the Secrets are missing on purpose: the user may not read them, or
// whoever shared a dump took out all but the revisions' copies.
func secretsWithheld(e evidence.Evidence) bool {
	if !e.Redacted {
		return apierrors.IsForbidden(e.Secrets.Err)
	}
	return !slices.ContainsFunc(e.Secrets.Items, func(secret *corev1.Secret) bool {
		_, _, isCopy := revision.SplitName(secret.Name)
		return !isCopy
	})
}

func notFound(ref lookup.Ref) error {
	return apierrors.NewNotFound(ref.GroupVersionResource().GroupResource(), ref.Name)
}

// withoutSecrets asks for no Secret.
type withoutSecrets struct{ lookup.Source }

func (s withoutSecrets) Get(ctx context.Context, ref lookup.Ref, blank runtime.Object) (runtime.Object, error) {
	if ref.IsSecret() || ref == scheduler.RecoveryAccountRef {
		return nil, notFound(ref)
	}
	return s.Source.Get(ctx, ref, blank)
}

// withoutGaps takes what a dump has not collected to be absent. The stock operator renders each input by
// itself, so one that is absent with the files and without them changes no answer.
type withoutGaps struct{ lookup.Source }

func (s withoutGaps) Get(ctx context.Context, ref lookup.Ref, blank runtime.Object) (runtime.Object, error) {
	object, err := s.Source.Get(ctx, ref, blank)
	if errors.Is(err, dump.ErrNotCollected) {
		return nil, notFound(ref)
	}
	return object, err
}

// live returns an object that the files change, or nil if there is none. Here a gap in a dump is an error,
// but for the operator's Deployment: a file then shows a new operator, whatever the old one was.
func (c *cluster) live(ctx context.Context, ref lookup.Ref) ([]byte, error) {
	source := c.collected
	if ref == scheduler.DeploymentRef {
		source = c.Evidence.Source
	}
	raw, err := lookup.Get[runtime.Unknown](ctx, source, ref)
	return ptr.Deref(raw, runtime.Unknown{}).Raw, err
}

// objectsFor returns the files' objects that are, or may be, the one that ref names.
func (c *cluster) objectsFor(ref lookup.Ref) (objects []manifest.Object) {
	for _, object := range c.Files.Objects {
		if object.MayBe(ref, c.Namespace) {
			objects = append(objects, object)
		}
	}
	return manifest.WithoutMoves(objects)
}
