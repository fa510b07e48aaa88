package evidence

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
)

// The reasons of library-go's events that tell of a rollout.
const (
	TargetChanged  = "NodeTargetRevisionChanged"
	CurrentChanged = "NodeCurrentRevisionChanged"
	PodCreated     = "PodCreated"
	NodeObserved   = "MasterNodeObserved"
)

var rolloutReasons = []string{TargetChanged, CurrentChanged, PodCreated, NodeObserved}

// Event is what an operator said, with one of those reasons. Keeping it once keeps memory small when it
// was said over and over.
type Event struct{ Reason, Message string }

// Span is when an Event was first and last said.
type Span struct{ First, Last time.Time }

func (e *Evidence) addEvent(event *corev1.Event) {
	if !slices.Contains(rolloutReasons, event.Reason) {
		return
	}
	// Where similar events were combined, the message is the last one's.
	said, at := Event{event.Reason, event.Message}, cmp.Or(event.LastTimestamp.Time, event.CreationTimestamp.Time).UTC()
	span, known := e.Events[said]
	if !known || at.Before(span.First) {
		span.First = at
	}
	if at.After(span.Last) {
		span.Last = at
	}
	e.Events[said] = span
}

// ReadEvents adds the events of the operator's namespace.
func (e *Evidence) ReadEvents(ctx context.Context, core corev1client.CoreV1Interface) {
	if list, err := core.Events(e.Of.OwnNamespace).List(ctx, metav1.ListOptions{}); e.read("events", err) {
		for i := range list.Items {
			e.addEvent(&list.Items[i])
		}
	}
}

// readDumpedEvents returns the time of the last event, whatever its reason, if the dump has no time of its own.
func (e *Evidence) readDumpedEvents(d dump.Dump) (last time.Time) {
	filter := func(entry []byte) []byte {
		if d.Time.IsZero() || slices.ContainsFunc(rolloutReasons, func(reason string) bool { return bytes.Contains(entry, []byte(reason)) }) {
			return neededFields(entry)
		}
		return nil
	}
	_, gaps := dump.Each(d, stemIn(e.Of.OwnNamespace, "events"), "Event", filter, func(event *corev1.Event) {
		e.addEvent(event)
		if event.LastTimestamp.After(last) {
			last = event.LastTimestamp.Time
		}
	})
	e.Gaps = append(e.Gaps, gaps...)
	return last
}

// neededFields cuts an event, as oc writes it, down to the quarter that is worth parsing.
func neededFields(entry []byte) []byte {
	kept, keep, inMetadata := entry[:0], true, false
	for line := range bytes.Lines(entry) {
		// Each key of an event starts a line, and each key of its metadata is indented by two.
		key, _, isKey := bytes.Cut(line, []byte(":"))
		switch string(key) {
		case "involvedObject", "source", "related", "series", "apiVersion", "kind", "count", "eventTime", "firstTimestamp", "type", "reportingComponent", "reportingInstance":
			keep, inMetadata = false, false
		case "  namespace", "  resourceVersion", "  uid", "  managedFields":
			keep = keep && !inMetadata
		case "  name", "  creationTimestamp":
			keep = keep || inMetadata
		default:
			if isKey && line[0] != ' ' {
				keep, inMetadata = true, string(key) == "metadata"
			}
		}
		if keep {
			kept = append(kept, line...)
		}
	}
	return kept
}
