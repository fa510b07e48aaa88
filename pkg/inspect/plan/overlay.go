package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// overlay is a lookup.Source that shows the cluster as it would be with the files applied. It applies
// an object when that is first asked for. So what feeds the scheduler is whatever collecting the inputs reads.
type overlay struct {
	Request
	base     lookup.Source
	proposed map[lookup.Ref][]Object
	stored   map[lookup.Ref][]byte
	// used lists the Refs of stored, in order.
	used []lookup.Ref
	// err is the first fault in a file.
	err   error
	notes []string
}

func newOverlay(r Request) *overlay {
	o := &overlay{Request: r, base: r.Evidence.Source, proposed: map[lookup.Ref][]Object{}, stored: map[lookup.Ref][]byte{}}
	for _, object := range r.Files.Objects {
		// The operator overwrites that source, and reads only its spelling.
		if _, ref, ok := identify(object, r.Namespace); ok && ref != scheduler.KubeconfigSourceRef {
			o.proposed[ref] = append(o.proposed[ref], object)
		}
	}
	return o
}

func (o *overlay) Get(ctx context.Context, ref lookup.Ref, blank runtime.Object) (runtime.Object, error) {
	objects := o.proposed[ref]
	if objects == nil {
		return o.base.Get(ctx, ref, blank)
	}
	if o.stored[ref] == nil {
		stored, err := o.apply(ctx, ref, objects)
		if err != nil {
			o.err = cmp.Or(o.err, err)
			return nil, err
		}
		o.stored[ref], o.used = stored, append(o.used, ref)
	}
	return blank, json.Unmarshal(o.stored[ref], blank)
}

// apply applies the documents for one object in their order, as `oc apply` does.
func (o *overlay) apply(ctx context.Context, ref lookup.Ref, objects []Object) ([]byte, error) {
	raw, err := lookup.Get[runtime.Unknown](ctx, o.base, ref)
	if err != nil {
		return nil, err
	}
	live := ptr.Deref(raw, runtime.Unknown{}).Raw
	k, _, _ := identify(objects[0], "")
	fault := func(object Object, err error) error {
		return fmt.Errorf("%s: %s: %w", object.File, ref.Short(), err)
	}
	stored := live
	for _, object := range objects {
		if stored, err = k.apply(object.Unstructured, ref, stored); err != nil {
			return nil, fault(object, err)
		}
		o.noteStaleVersion(object, ref, live)
	}
	last := objects[len(objects)-1]
	if stored, err = o.admit(ctx, ref, live, stored); err != nil {
		return nil, fault(last, err)
	}
	if ref != scheduler.InfrastructureRef {
		return stored, nil
	}
	for _, object := range objects {
		if stored, err = withStatus(stored, object.Unstructured); err != nil {
			return nil, fault(object, err)
		}
	}
	return stored, nil
}

// admit asks the API server what it would store, or else does what it can of the server's part.
func (o *overlay) admit(ctx context.Context, ref lookup.Ref, live, wanted []byte) ([]byte, error) {
	why := "a dump has no API server"
	if o.Server != nil {
		stored, err := dryRun(ctx, o.Server, ref, live, wanted)
		if !errors.Is(err, errNotAllowed) {
			return stored, err
		}
		why = fmt.Sprintf("you may not write %s", ref.Short())
	}
	o.note("no dry run was made, because %s: this assumes that the API server accepts the files, and that no default or webhook changes them", why)
	if ref.IsSecret() {
		return withStringData(wanted)
	}
	return wanted, checkChoices(wanted)
}

func (o *overlay) noteStaleVersion(object Object, ref lookup.Ref, live []byte) {
	var current metav1.PartialObjectMetadata
	if version := object.GetResourceVersion(); version != "" && json.Unmarshal(live, &current) == nil && version != current.ResourceVersion {
		o.note("%s has an old metadata.resourceVersion for %s; remove that line, or `oc apply` reports a conflict", object.File, ref.Short())
	}
}

func (o *overlay) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(o.notes, note) {
		o.notes = append(o.notes, note)
	}
}

// evidence returns the evidence as it would be. A file may also hold a revision's own objects.
func (o *overlay) evidence(ctx context.Context) (evidence.Evidence, error) {
	e := o.Evidence
	e.Source = o
	e.Inputs.Object, e.Inputs.Err = evidence.ReadInputs(ctx, o)
	if e.Inputs.Err == nil {
		e.Operator = e.Inputs.Object.Operator
	}
	for _, object := range o.Files.Objects {
		switch _, ref, _ := identify(object, o.Namespace); {
		case ref.Namespace != scheduler.Namespace:
		case o.stored[ref] == nil && !isOfARevision(ref):
		case ref.IsSecret():
			e.Secrets = replace[corev1.Secret](ctx, o, ref, e.Secrets)
		default:
			e.ConfigMaps = replace[corev1.ConfigMap](ctx, o, ref, e.ConfigMaps)
		}
	}
	return e, cmp.Or(o.err, e.Inputs.Err)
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
	if object, _ := lookup.Get[T, P](ctx, o, ref); object != nil {
		c.Items = append(slices.DeleteFunc(slices.Clone(c.Items), func(item *T) bool { return P(item).GetName() == ref.Name }), object)
	}
	return c
}
