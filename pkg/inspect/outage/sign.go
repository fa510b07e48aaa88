package outage

import (
	"fmt"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// Source is a kind of evidence.
type Source int

// The sources. The zero value is none.
const (
	FromEvent Source = iota + 1
	FromReadiness
	FromPodStatus
	// FromNextStop bounds an outage by the start of the next.
	FromNextStop
	// FromRecord and FromRestoredPod are the two ends of a take-back, as our installer has recorded them.
	FromRecord
	FromRestoredPod
	// fromText is a sign that was read back from a report.
	fromText
)

// Sign is the evidence for one time.
type Sign struct {
	Source Source
	At     time.Time
	// Reason is an event's. Revision is the one that the evidence names, or 0.
	Reason   string
	Revision int32
}

func (s Sign) String() string { return s.SeenFrom(0) }

// SeenFrom words the sign for a reader who is looking at a revision, and needs to hear only of another.
func (s Sign) SeenFrom(revision int32) string {
	switch s.Source {
	case FromEvent:
		if s.Reason == staticpod.ReadyReason || s.Reason == evidence.CurrentChanged && s.Revision != revision {
			return fmt.Sprintf("event %s of revision %d", s.Reason, s.Revision)
		}
		return "event " + s.Reason
	case FromReadiness:
		return fmt.Sprintf("the readiness of revision %d's pod", s.Revision)
	case FromPodStatus:
		return "the pod's status"
	case FromNextStop:
		return "the next stop"
	case FromRecord:
		return "the installer's record"
	case FromRestoredPod:
		return "the pod that it put back"
	default:
		return s.Reason
	}
}

// MarshalText gives a report's JSON the words.
func (s Sign) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText keeps only the words.
func (s *Sign) UnmarshalText(text []byte) error {
	*s = Sign{Source: fromText, Reason: string(text)}
	return nil
}
