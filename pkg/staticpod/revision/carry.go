package revision

import (
	"errors"
	"maps"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// KnownGood returns the revision that a candidate is measured against, and that a rejected resource is
// carried over from. It is the latest, unless that went out without a trial and failed.
func (s State) KnownGood() int32 {
	latest := s.Latest()
	for _, n := range slices.Backward(s.Revisions.Numbers()) {
		r := s.Revisions[n]
		runs := slices.ContainsFunc(s.Nodes.Items, func(node Node) bool { return node.Current == n })
		failedUntried := r.Failure() != nil && !r.Record().Tried && !runs
		if n <= latest && !failedUntried {
			return n
		}
	}
	return latest
}

// standing returns the rejections that the inputs still ask for.
func (s State) standing() Rejections {
	if s.Snapshot.NoTrial || len(s.Rejections) == 0 {
		return nil
	}
	changes := s.Resources.Changes(s.Revisions.Newest(s.KnownGood()), s.Snapshot.Objects)
	return s.Resources.Matching(s.Rejections, s.Snapshot.Objects).Where(func(r Rejection) bool { return Concerns(r, changes) })
}

// Concerns reports whether any of the differences is in a resource that the rejection blames.
func Concerns(r Rejection, differences []semantic.Difference) bool {
	return slices.ContainsFunc(differences, func(d semantic.Difference) bool { return slices.Contains(r.Resources, d.Resource) })
}

var errRejected = errors.New("it was rejected by its trial")

// complete puts the next revision together. A rejected resource is bad input like any other.
func (s State) complete(latest int32, rejected Rejections) (Objects, []ID, error) {
	snapshot, earlier := s.Snapshot, s.Newest()
	snapshot.Objects, snapshot.Failed = maps.Clone(snapshot.Objects), map[ID]error{}
	maps.Copy(snapshot.Failed, s.Snapshot.Failed)
	for _, resource := range s.Resources {
		id, from := resource.ID, latest
		if rejected.Blames(id) {
			from, snapshot.Failed[id] = s.KnownGood(), errRejected
			delete(snapshot.Objects, id)
			delete(earlier, id)
			if content, held := s.Revisions.Newest(from)[id]; held {
				earlier[id] = content
			}
		}
		// A bad optional input must not bring back a copy that the revision does without.
		if _, held := s.Revisions[from].Copies[id]; resource.Optional && !held {
			delete(snapshot.Failed, id)
		}
	}
	return s.Resources.Complete(snapshot, earlier)
}

// deadEnd returns a difference if the latest revision was rejected on a node, and the change that
// should replace it was rejected too. The nodes would otherwise keep it as their target.
func (s State) deadEnd(d Decision) []semantic.Difference {
	if failure := s.Revisions[d.Latest].Failure(); len(d.Rejected) == 0 || failure == nil || failure.Kind != Rejected {
		return nil
	}
	status := ID{Kind: ConfigMap, Name: StatusName(d.Latest)}
	return []semantic.Difference{{Resource: status.String(), Change: semantic.Changed, Note: "that revision was rejected on a node"}}
}
