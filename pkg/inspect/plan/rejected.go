package plan

import (
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Rejected is a change that has failed its trial.
type Rejected struct {
	revision.Rejection
	// Mended says that the files undo it, or change an input that was blamed. Only a trial can tell
	// whether a new value works.
	Mended bool `json:"mended"`
	// Undone says that, with the files, the blamed resources are as the nodes run them.
	Undone bool `json:"undone"`
}

// judgeRejections keeps a rejection among the refusals unless the files mend it. Another edit to the
// same resource gets a new trial, but that does not mend it.
func (p *Plan) judgeRejections(before, after evidence.Forecast) {
	for _, rejection := range before.Rejected {
		r := Rejected{Rejection: rejection}
		r.Undone = after.Action != revision.Blocked && !after.Rejected.Has(rejection) && !revision.Concerns(rejection, after.Differences)
		r.Mended = r.Undone || p.changesCauseOf(rejection)
		p.Rejected = append(p.Rejected, r)
		p.Refusals = beyond(p.Refusals, []string{rejection.String()})
		if !r.Mended {
			p.Refusals = append(p.Refusals, rejection.String())
		}
		if !r.Mended && revision.Concerns(rejection, p.Differences) {
			p.Notes = append(p.Notes, "the files change what the rejected input goes into, so it is tried again; there is a revision only if that trial passes")
		}
	}
}

// changesCauseOf reports whether the files change an input that was blamed, in a way that may help.
func (p *Plan) changesCauseOf(rejection revision.Rejection) bool {
	stillBad := rejection.StillAmong(p.Causes)
	return slices.ContainsFunc(p.Proposed.Causes, func(c revision.Cause) bool {
		sameField := func(other revision.Cause) bool { return c.Object == other.Object && c.Field == other.Field }
		return slices.ContainsFunc(rejection.Causes, sameField) && !slices.ContainsFunc(stillBad, sameField)
	})
}
