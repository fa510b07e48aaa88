package plan

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/manifest"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// fault says why one of the files' objects, as the one that ref names, cannot be judged.
type fault struct {
	object manifest.Object
	ref    lookup.Ref
	why    error
}

func faultIn(object manifest.Object, ref lookup.Ref, why error) error { return fault{object, ref, why} }

func (f fault) Error() string { return f.object.Remark(f.ref, f.why).String() }

// maxFaults bounds how often the plan is made anew, since each time may take some dry runs.
const maxFaults = 30

// planWhatCanBeJudged sets aside each object that has a fault, so that it does not hide what the others do.
func (c *cluster) planWhatCanBeJudged(ctx context.Context) (Plan, error) {
	// The Request is shared with other clusters.
	c.Files.Objects, c.Files.NotJudged = slices.Clone(c.Files.Objects), slices.Clone(c.Files.NotJudged)
	for faults := 0; ; faults++ {
		p, err := c.planEveryWay(ctx)
		if f, isFault := errors.AsType[fault](err); isFault && faults < maxFaults && ctx.Err() == nil {
			c.putAside(f)
			continue
		}
		if err != nil {
			for _, remark := range c.Files.NotJudged {
				err = errors.Join(err, errors.New(remark.String()))
			}
			return Plan{}, err
		}
		if len(p.NotJudged) > 0 {
			p.Action = Refused
		}
		return p, nil
	}
}

// putAside takes along the other objects that may be the same input, and cannot be resolved.
func (c *cluster) putAside(f fault) {
	c.Files.Objects = slices.DeleteFunc(c.Files.Objects, func(o manifest.Object) bool {
		why := o.Unresolved
		if why == nil && o.In == f.object.In && o.Way == f.object.Way && slices.Equal(o.JSON, f.object.JSON) {
			why = f.why
		} else if why == nil || !o.MayBe(f.ref, c.Namespace) {
			return false
		}
		c.Files.NotJudged, c.setAside = append(c.Files.NotJudged, o.Remark(f.ref, why)), append(c.setAside, o.In)
		return true
	})
	c.Files.NotJudged = manifest.Distinct(c.Files.NotJudged)
}

// drifts says where the cluster is not as both sides have it. That is not the change's doing, but the sync after it may restore it.
func (c *cluster) drifts(ctx context.Context) (notes []string) {
	same := *c
	// Where a Secret cannot be read, it always seems to differ.
	same.Files = manifest.Set{Objects: slices.DeleteFunc(slices.Clone(c.Files.Same), func(o manifest.Object) bool {
		return o.Kind.Kind == "Secret" && (c.Evidence.Redacted || c.Evidence.SecretsAssumed)
	})}
	if len(same.Files.Objects) == 0 {
		return nil
	}
	// What cannot be planned of them is no fault of the change either.
	p, _ := same.planWhatCanBeJudged(ctx)
	for _, cause := range p.Proposed.Causes {
		notes = append(notes, fmt.Sprintf("not judged, for being the same on both sides; but if a sync restores it on this cluster, "+
			"that is a revision: %s", cause))
	}
	return notes
}
