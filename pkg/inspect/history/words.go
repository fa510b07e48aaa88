package history

import (
	"fmt"
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
)

// When words a time, which may be unknown.
func When(t time.Time) string {
	if t.IsZero() {
		return "-"
	}
	return t.UTC().Format(time.DateTime)
}

// WhenAfter leaves out the date if it is that of a time which the reader has just seen.
func WhenAfter(seen, t time.Time) string {
	if !seen.IsZero() && seen.UTC().Format(time.DateOnly) == t.UTC().Format(time.DateOnly) {
		return t.UTC().Format(time.TimeOnly)
	}
	return When(t)
}

// AvoidableWord is yes, no or unknown.
func (r Revision) AvoidableWord() string {
	switch {
	case r.Avoidable:
		return "yes"
	case r.AvoidableUnknown:
		return "unknown"
	default:
		return "no"
	}
}

func (n Node) String() string {
	runs := ptr.Deref(n.RunningRevision, n.CurrentRevision)
	line := fmt.Sprintf("%s runs revision %d", n.Name, runs)
	if runs == 0 {
		line = n.Name + " runs no revision"
	}
	switch {
	case n.Fault != "" && runs != n.CurrentRevision && n.TargetRevision == 0:
		return n.Name + " " + n.Fault
	case n.TargetRevision != 0:
		line += fmt.Sprintf(", installing %d", n.TargetRevision)
	}
	if n.Fault != "" {
		line += ", but " + n.Fault
	}
	return line
}

// Incidents words what a cluster's reports hold beside their revisions.
type Incidents struct {
	Overlaps, Degraded, Installers, Restarts, Leader []string
}

// Incidents names the operator in each line if there are several. A node's reboot is listed once.
func (c Cluster) Incidents() (found Incidents) {
	for _, entry := range c.Read() {
		prefix := c.prefix(entry)
		for _, overlap := range entry.Overlaps {
			found.Overlaps = append(found.Overlaps, prefix+overlap.String())
		}
		for _, condition := range entry.Degraded {
			found.Degraded = append(found.Degraded, prefix+condition.String())
		}
		for _, failed := range entry.FailedInstallers {
			found.Installers = append(found.Installers, prefix+failed.String())
		}
		for _, restart := range entry.Restarts {
			if restart.Kind == outage.Stop {
				// It is among the outages.
				continue
			} else if restart.Kind != outage.Reboot {
				found.Restarts = append(found.Restarts, prefix+restart.String())
			} else if !slices.Contains(found.Restarts, restart.String()) {
				found.Restarts = append(found.Restarts, restart.String())
			}
		}
		if entry.Leader != nil {
			found.Leader = append(found.Leader, prefix+entry.Leader.String())
		}
	}
	return found
}
