package plan

import (
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Rejected is a setting that is held back.
type Rejected struct {
	revision.Hold
	// Mended says that the files undo it, or give it another value. Only a trial can tell whether that works.
	Mended bool `json:"mended"`
	// Undone says that, with the files, the setting is as the nodes run it.
	Undone bool `json:"undone"`
	// Retried says that the files mend it by bringing a retry of the same value.
	Retried bool `json:"retried,omitempty"`
}

// judgeRejections keeps a hold among the refusals unless the files mend it.
func (p *Plan) judgeRejections(before, after evidence.Forecast) {
	changed := after.Draft.Changed()
	for _, hold := range before.Held {
		r := Rejected{Hold: hold}
		if after.Uncertain != nil {
			// That forecast rests on the sources, which do not show the files.
			r.Retried = !p.changes(hold) && hold.InPlace() && slices.ContainsFunc(before.Held, func(other revision.Hold) bool {
				return other.Revision == hold.Revision && p.changes(other)
			})
			r.Mended = p.changes(hold) || r.Retried
		} else if after.Action != revision.Blocked {
			_, stillHeld := after.Held.Of(hold.Setting)
			_, unrendered := after.Dormant.Of(hold.Setting)
			r.Mended = !stillHeld && !unrendered
			r.Undone = r.Mended && !slices.ContainsFunc(changed, func(s revision.Setting) bool { return s.Name() == hold.Setting })
			r.Retried = r.Mended && slices.ContainsFunc(changed, func(s revision.Setting) bool { return s.Digest == hold.Fingerprint })
		}
		p.Rejected = append(p.Rejected, r)
		if r.Mended {
			p.Refusals = beyond(p.Refusals, []string{hold.String()})
		}
	}
}

// changes reports whether the files change a held setting in a way that may help.
func (p *Plan) changes(hold revision.Hold) bool {
	return slices.ContainsFunc(p.Proposed.Causes, func(c revision.Cause) bool {
		return hold.Subject().Explains(c) && (!hold.AnyValue || c.To == "")
	})
}
