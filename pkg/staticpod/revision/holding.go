package revision

import (
	"maps"
	"slices"
	"time"
)

// hold finds the settings that are held, and sets the decision's Objects to what is wanted less those.
func (s State) hold(d *Decision, wanted Objects) {
	d.Proven = s.Proven()
	failed := s.failedSince(d.Proven)
	d.Draft = s.draft(d.Latest, wanted)
	if d.Proven != 0 && d.Proven != d.Latest {
		// A revision that passed its trial and is on its way stands in for the proven one. Going back behind it
		// for a typo would cost a revision.
		proven, latest := s.draft(d.Proven, wanted), s.Revisions[d.Latest]
		d.Condemned = len(failed) > 0 && slices.ContainsFunc(proven.changedTo(d.Draft.Running), func(setting Setting) bool {
			_, hasFailed := failed[setting.Digest]
			return hasFailed
		})
		if d.Condemned || latest.Failure() != nil || !latest.Record().Tried {
			d.Draft = proven
		}
	}
	d.Objects = wanted
	if s.Snapshot.NoTrial || len(s.Holds)+len(failed) == 0 {
		d.Condemned = false
		return
	}

	changed := d.Draft.Changed()
	for _, setting := range changed {
		h, held := s.Holds.holding(setting, s.Now)
		if inPlace, hasFailed := failed[setting.Digest]; hasFailed && (!held || inPlace.Revision > h.Revision) {
			h, held = inPlace.of(setting).safe(), true
		}
		if _, released := s.Released.Of(setting.Name()); held && !released {
			d.Held = append(d.Held, h)
		}
	}
	d.Dormant = s.dormant().Without(d.Held)
	// Of the settings that failed together, the one that has just been undone may have been the fault.
	for _, ended := range s.Holds.Where(Hold.InPlace).Without(slices.Concat(d.Held, d.Dormant, s.Released)).Where(s.neverWentOutAgain) {
		for i := range d.Held {
			if d.Held[i].Revision == ended.Revision {
				d.Held[i].RetryAt = wholeSecond(s.Now)
			}
		}
	}
	if d.Condemned && len(s.Released) == 0 && !s.Nodes.AnyWorks() {
		d.Deferred = Except(changed, d.Held.Settings())
	}
	d.Objects = d.Draft.Without(slices.Concat(d.Held.Settings(), d.Deferred))
}

// neverWentOutAgain tells a hold that someone has ended from one that ended with its retry.
func (s State) neverWentOutAgain(h Hold) bool {
	return !slices.ContainsFunc(s.Revisions.Numbers(), func(n int32) bool {
		return n > h.Revision && s.Revisions[n].Record().Retried[h.Fingerprint] > 0
	})
}

// dormant returns the stored holds of which nothing shows whether the inputs still ask for them, because
// those inputs cannot be rendered just now.
func (s State) dormant() Holds {
	unrendered := slices.Concat(slices.Collect(maps.Keys(s.Snapshot.Failed)), slices.Collect(maps.Keys(s.Snapshot.Partial)))
	return s.Holds.Where(func(h Hold) bool {
		return h.Setting != "" && slices.ContainsFunc(unrendered, func(id ID) bool { return slices.Contains(h.Resources, id.String()) })
	})
}

// Retries returns the held settings to try along with the decision's Objects, or else when some are due.
//
// A retry must not delay a CA, so it waits until there is nothing else to publish, or until that is
// stalled. But a setting that was rejected may need the very one that has just changed.
func (d Decision) Retries(now time.Time, stalled bool) (due Holds, next time.Time) {
	if len(d.Held) == 0 || d.Action != None && d.Action != Revise {
		return nil, time.Time{}
	}
	// What has failed in place waits until the nodes are rid of it.
	held := d.Held.Where(func(h Hold) bool { return !h.InPlace() || !d.Condemned || stalled })
	nonce, hasTime := d.Draft.Nonce(), d.Action == None || stalled
	isDue := func(h Hold) bool {
		return h.InPlace() && h.Nonce != nonce || hasTime && !h.RetryAt.IsZero() && !h.RetryAt.After(now)
	}
	failedItsTrial := func(h Hold) bool { return !h.InPlace() && h.Reason == Rejected }
	together := slices.ContainsFunc(held.Where(failedItsTrial), isDue) || d.Action == Revise && len(d.Draft.Changed()) > len(d.Held)+len(d.Deferred)
	for _, h := range held {
		if isDue(h) || together && failedItsTrial(h) {
			due = append(due, h)
		} else if h.RetryAt.After(now) && (next.IsZero() || h.RetryAt.Before(next)) {
			next = h.RetryAt
		}
	}
	return due, next
}
