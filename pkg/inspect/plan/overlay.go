package plan

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/manifest"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// overlay is a lookup.Source that shows the cluster as it would be with the files applied. It applies
// an object when that is first asked for. So what feeds the scheduler is whatever collecting the inputs reads.
type overlay struct {
	*cluster
	// preferred is the way for each object that may be applied so. otherWays are those that were not taken.
	preferred apply.Way
	otherWays []apply.Way

	// stored is nil for an object that is deleted. passing holds its earlier states, if the files have it more than once.
	stored  map[lookup.Ref][]byte
	passing map[lookup.Ref][]state
	// used lists the objects that count, in order.
	used []lookup.Ref
	// err is the first fault in a file.
	err   error
	notes []string
}

// state is an object as one of the files' documents leaves it.
type state struct {
	after  manifest.Object
	object []byte
}

func newOverlay(c *cluster, preferred apply.Way) *overlay {
	return &overlay{cluster: c, preferred: preferred, stored: map[lookup.Ref][]byte{}, passing: map[lookup.Ref][]state{}}
}

func (o *overlay) Get(ctx context.Context, ref lookup.Ref, blank runtime.Object) (runtime.Object, error) {
	stored, applied := o.stored[ref]
	if !applied {
		objects := o.objectsFor(ref)
		if objects == nil || !o.canApply(ref, objects) {
			return o.Evidence.Source.Get(ctx, ref, blank)
		}
		var err error
		stored, err = o.store(ctx, ref, objects)
		if err != nil {
			o.err = cmp.Or(o.err, err)
			return nil, err
		}
		o.stored[ref] = stored
	}
	if stored == nil {
		return nil, notFound(ref)
	}
	return blank, json.Unmarshal(stored, blank)
}

// canApply is false where the result of applying would tell nothing. unseenChanges looks at those objects.
func (o *overlay) canApply(ref lookup.Ref, objects []manifest.Object) bool {
	switch ref {
	case scheduler.KubeconfigSourceRef:
		// The operator overwrites that source, and reads only its spelling.
		return false
	case scheduler.RecoveryAccountRef, scheduler.RecoveryTokenRef:
		return !o.Evidence.SecretsAssumed && !slices.ContainsFunc(objects, deletes)
	default:
		return !o.Evidence.SecretsAssumed || !ref.IsSecret()
	}
}

func deletes(object manifest.Object) bool {
	return object.Way.Verb == apply.Delete || object.Way.Verb == apply.MustNotHave
}

// use counts an object among those that feed the scheduler. It fails if the files leave open what that would be.
func (o *overlay) use(ref lookup.Ref, objects []manifest.Object) error {
	if !slices.Contains(o.used, ref) {
		o.used = append(o.used, ref)
	}
	for _, object := range objects {
		if object.Unresolved != nil {
			return faultIn(object, ref, object.Unresolved)
		}
		if object.Note != "" {
			o.note("%s %s", object.In, object.Note)
		}
	}
	return nil
}

// filesInUse names the files of the objects that count, and those through which the change reaches them.
func (o *overlay) filesInUse() (files []string) {
	for _, ref := range o.used {
		for _, object := range o.objectsFor(ref) {
			files = append(append(files, object.In.File), object.Through...)
		}
	}
	return manifest.Distinct(files)
}

// store returns what the API server would hold after all of an object's documents.
func (o *overlay) store(ctx context.Context, ref lookup.Ref, objects []manifest.Object) ([]byte, error) {
	if err := o.use(ref, objects); err != nil {
		return nil, err
	}
	live, err := o.live(ctx, ref)
	if err != nil {
		return nil, err
	}
	states, err := o.applyInTurn(ref, objects, live)
	if err != nil {
		return nil, err
	}
	states = distinct(states)
	for i, s := range states {
		states[i].object, err = o.admit(ctx, ref, live, s.object)
		if err != nil {
			return nil, faultIn(s.after, ref, err)
		}
	}
	last := len(states) - 1
	o.passing[ref] = states[:last]
	stored := states[last].object
	if ref == scheduler.InfrastructureRef {
		for _, object := range objects {
			stored, err = apply.WithStatus(stored, object.JSON)
			if err != nil {
				return nil, faultIn(object, ref, err)
			}
		}
	}
	return stored, nil
}

// applyInTurn applies the documents for one object in their order, as `oc apply` does.
func (o *overlay) applyInTurn(ref lookup.Ref, objects []manifest.Object, live []byte) (states []state, err error) {
	current := live
	for i, object := range objects {
		if i > 0 && object.Way == objects[i-1].Way && bytes.Equal(object.JSON, objects[i-1].JSON) {
			continue
		}
		current, err = o.wayFor(object, live).Apply(apply.Target{Kind: object.Kind, Ref: ref}, object.JSON, current)
		if err != nil {
			return nil, faultIn(object, ref, err)
		}
		states = append(states, state{object, current})
		if version := apply.MetadataOf(object.JSON).ResourceVersion; version != "" && live != nil && version != apply.MetadataOf(live).ResourceVersion {
			o.note("%s has an old metadata.resourceVersion for %s; remove that line, or `oc apply` reports a conflict", object.In.File, ref.Short())
		}
	}
	return states, nil
}

func (o *overlay) wayFor(object manifest.Object, live []byte) apply.Way {
	ways := o.Flags.Ways(object.Kind, object.Way, live)
	o.otherWays = append(o.otherWays, beyond(ways[1:], o.otherWays)...)
	way := ways[0]
	if slices.Contains(ways, o.preferred) {
		way = o.preferred
	}
	// Any value would be in conflict with a redacted one.
	way.Force = way.Force || o.Evidence.Redacted && object.Kind.Kind == "Secret"
	return way
}

// admit asks the API server what it would store, or else does what it can of the server's part.
func (o *overlay) admit(ctx context.Context, ref lookup.Ref, live, wanted []byte) ([]byte, error) {
	if wanted == nil {
		return nil, nil
	}
	why := "a dump has no API server"
	if o.Server != nil {
		stored, err := apply.DryRun(ctx, o.Server, ref, live, wanted)
		if !errors.Is(err, apply.ErrNotAllowed) {
			return stored, err
		}
		why = fmt.Sprintf("you may not write %s", ref.Short())
	}
	o.note("no dry run was made, because %s: this assumes that the API server accepts the files, and that no default or webhook changes them", why)
	return wanted, kind.CheckChoices(wanted)
}

func (o *overlay) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(o.notes, note) {
		o.notes = append(o.notes, note)
	}
}
