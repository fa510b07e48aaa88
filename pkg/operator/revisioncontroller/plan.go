package revisioncontroller

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// plan is what a state asks for. Deciding on one makes no request.
type plan struct {
	latest int32
	// strays are status objects above latest: abandoned, or not ours. Jumping to such a number
	// would have the whole history pruned.
	strays []*corev1.ConfigMap
	// misnumbered are status objects whose number key disagrees with their name. The library's
	// pruner stops on one that is no number, and prunes the wrong revision for one that is.
	misnumbered []*corev1.ConfigMap

	// blocked says why no revision can be made now. The fields below are then empty.
	blocked error
	// differences, if there are any, ask for revision latest+1 with these objects.
	differences []semantic.Difference
	objects     revision.Objects
	carried     []revision.ID
	// leftovers are the copies that an earlier try at latest+1 wrote.
	leftovers revision.Objects
}

func (c *controller) decide(s state) plan {
	p := plan{latest: s.latest}
	for _, n := range s.revisions.Numbers() {
		switch status := s.revisions[n].Status; {
		case status == nil || status.DeletionTimestamp != nil:
		case n > s.latest:
			p.strays = append(p.strays, status)
		case status.Data[revision.NumberKey] != strconv.Itoa(int(n)):
			p.misnumbered = append(p.misnumbered, status)
		}
	}

	objects, carried, err := c.Resources.Complete(s.snapshot, s.newest)
	if err != nil {
		p.blocked = err
		return p
	}
	differences := c.Resources.Outdated(s.revisions, s.latest, objects)
	if len(differences) == 0 {
		return p
	}
	if s.latest == math.MaxInt32 {
		p.blocked = fmt.Errorf("revision %d is the last that can be numbered", s.latest)
		return p
	}
	next := s.revisions[s.latest+1]
	if next.Status != nil && next.Status.DeletionTimestamp != nil {
		p.blocked = fmt.Errorf("waiting for configmap/%s to be deleted; if this lasts, look at its finalizers", next.Status.Name)
		return p
	}
	p.differences, p.objects, p.carried, p.leftovers = differences, objects, carried, next.Copies
	return p
}

func (p plan) idle() bool {
	return len(p.strays)+len(p.misnumbered)+len(p.differences) == 0
}

// coversStraysOf reports whether p already knew each of other's strays. One that has only just
// appeared may be a revision that another operator is writing at this moment.
func (p plan) coversStraysOf(other plan) bool {
	for _, stray := range other.strays {
		if !slices.ContainsFunc(p.strays, func(known *corev1.ConfigMap) bool { return known.UID == stray.UID }) {
			return false
		}
	}
	return true
}
