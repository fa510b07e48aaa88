package revisioncontroller

import (
	"errors"
	"fmt"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// reportDriftAfter keeps two caches that are a moment apart from showing as a fault.
const reportDriftAfter = 2 * time.Second

// drifting says since when each node has not run its revision. It is only in memory, so a restart of
// the operator can delay a repair, but never hasten one.
type drifting map[string]time.Time

// note takes in a decision's drifts. It returns those to report, and when to look again for the others.
func (d *drifting) note(drifts []revision.Drift, now time.Time) (recheckAt time.Time, faults error) {
	current := drifting{}
	for _, drift := range drifts {
		since, known := (*d)[drift.Node]
		if !known {
			since = now
		}
		current[drift.Node] = since
		switch {
		case now.Sub(since) < reportDriftAfter:
			recheckAt = since.Add(reportDriftAfter)
		case drift.FailedRepair != 0:
			faults = errors.Join(faults, fmt.Errorf("%s, although revision %d was made to repair it; no other repair is made within an hour of that one. "+
				"Find what changes the files in /etc/kubernetes on that node, and then set spec.forceRedeploymentReason", drift, drift.FailedRepair))
		default:
			faults = errors.Join(faults, fmt.Errorf("%s; if this lasts for two minutes, a new revision repairs it", drift))
		}
	}
	*d = current
	return recheckAt, faults
}
