package evidence

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
	"unique"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// The reasons of library-go's events that tell of a revision or its rollout.
const (
	TargetChanged     = "NodeTargetRevisionChanged"
	CurrentChanged    = "NodeCurrentRevisionChanged"
	PodCreated        = "PodCreated"
	NodeObserved      = "MasterNodeObserved"
	RevisionTriggered = "RevisionTriggered"
	ConfigMapUpdated  = "ConfigMapUpdated"
	SecretUpdated     = "SecretUpdated"
)

// The reasons of the events that tell when a static pod stopped or served. kube-apiserver has two for
// closing its port: the first up to OpenShift 4.8 at least, the second by 4.18.
const (
	Killing          = "Killing"
	Started          = "Started"
	StoppedServing   = "TerminationStoppedServing"
	StoppedListening = "HTTPServerStoppedListening"
	APIServerReady   = "KubeAPIReadyz"
	LeaderElection   = "LeaderElection"
	Rebooted         = "Rebooted"
)

// The reasons of kube-apiserver's events for being told to stop, and for the end of the delay that follows.
// The first of each pair is that of OpenShift 4.8.
const (
	TerminationStart    = "TerminationStart"
	ShutdownInitiated   = "ShutdownInitiated"
	MinimalDurationOver = "TerminationMinimalShutdownDurationFinished"
	DelayOver           = "AfterShutdownDelayDuration"
)

// The reasons of an installer's own events.
const (
	InstallerCompleted = "StaticPodInstallerCompleted"
	InstallerFailed    = "StaticPodInstallerFailed"
)

var (
	operatorReasons = []string{TargetChanged, CurrentChanged, PodCreated, NodeObserved, RevisionTriggered, ConfigMapUpdated, SecretUpdated}
	operandReasons  = []string{
		Killing, Started, StoppedServing, StoppedListening, APIServerReady, LeaderElection, staticpod.ReadyReason,
		TerminationStart, ShutdownInitiated, MinimalDurationOver, DelayOver, InstallerCompleted, InstallerFailed,
	}
)

// Event is something that was said with one of those reasons. Keeping it once keeps memory small when it
// was said over and over.
type Event struct {
	Reason, Message string
	// Object is the name of what it is about, and Container the part of a pod. An operator's events have neither.
	Object, Container string
	// UID is the Object's, which tells one static pod from the next. Init says that the Container is an init container.
	UID  string
	Init bool
	// Name tells apart the events that say the same at different times, where each time matters.
	Name string
}

// Span is when an Event was first and last said, and how often.
type Span struct {
	First, Last time.Time
	Count       int32
}

// AddEvent passes over an event whose reason tells nothing.
func (e *Evidence) AddEvent(event *corev1.Event) {
	said := Event{Reason: event.Reason, Message: event.Message}
	// Where similar events were combined, the message is the last one's.
	last := cmp.Or(event.LastTimestamp.Time, event.EventTime.Time, event.CreationTimestamp.Time).UTC().Truncate(time.Second)
	first := last
	if !event.FirstTimestamp.IsZero() && !strings.HasPrefix(event.Message, "(combined") {
		first = event.FirstTimestamp.UTC()
	}
	switch {
	case event.Reason == ConfigMapUpdated || event.Reason == SecretUpdated:
		// The rest of it quotes the data.
		said.Message, _, _ = strings.Cut(event.Message, " -n ")
		said.Name = event.Name
	case slices.Contains(operatorReasons, event.Reason):
	case slices.Contains(operandReasons, event.Reason), event.Reason == Rebooted:
		_, container, _ := strings.Cut(strings.TrimSuffix(event.InvolvedObject.FieldPath, "}"), "{")
		said.Object, said.Container, said.Name = event.InvolvedObject.Name, container, event.Name
		said.UID, said.Init = string(event.InvolvedObject.UID), strings.HasPrefix(event.InvolvedObject.FieldPath, "spec.initContainers")
	default:
		return
	}
	for _, text := range []*string{&said.Reason, &said.Message, &said.Object, &said.Container} {
		*text = unique.Make(*text).Value()
	}
	span, known := e.Events[said]
	if !known || first.Before(span.First) {
		span.First = first
	}
	if last.After(span.Last) {
		span.Last = last
	}
	span.Count = max(span.Count, event.Count, 1)
	e.Events[said] = span
}

// ReadEvents adds the events of the operator and of its static pods, and the nodes' reboots.
func (e *Evidence) ReadEvents(ctx context.Context, core corev1client.CoreV1Interface) {
	add := func(namespace string, options metav1.ListOptions) error {
		list, err := core.Events(namespace).List(ctx, options)
		for i := 0; err == nil && i < len(list.Items); i++ {
			e.AddEvent(&list.Items[i])
		}
		return err
	}
	if e.read("events", add(e.Of.OwnNamespace, metav1.ListOptions{})) {
		e.read("the static pods' events", add(e.Of.Namespace, metav1.ListOptions{}))
	}
	// `oc adm inspect` does not collect these either, so their lack is no gap.
	_ = add(metav1.NamespaceDefault, metav1.ListOptions{FieldSelector: "reason=" + Rebooted})
}

// readDumpedEvents returns the time of the last event if the dump has no time of its own.
func (e *Evidence) readDumpedEvents(d dump.Dump) (last time.Time) {
	read := func(namespace string, wanted func(entry []byte) bool) {
		isOwn := namespace == e.Of.OwnNamespace
		if stem := stemIn(namespace, "events"); !isOwn && !d.Has(stem) {
			// Only a must-gather has the nodes' events.
			if namespace == e.Of.Namespace {
				e.Gaps = append(e.Gaps, fmt.Sprintf("downtime cannot be known, because the dump has no %s.yaml", stem))
			}
			return
		}
		filter := func(entry []byte) []byte {
			if wanted(entry) {
				return neededFields(entry, !isOwn)
			}
			return nil
		}
		_, gaps := dump.Each(d, stemIn(namespace, "events"), "Event", filter, func(event *corev1.Event) {
			e.AddEvent(event)
			if at := cmp.Or(event.LastTimestamp.Time, event.CreationTimestamp.Time); at.After(last) {
				last = at
			}
		})
		e.Gaps = append(e.Gaps, gaps...)
	}
	read(e.Of.OwnNamespace, func(entry []byte) bool { return d.Time.IsZero() || mentions(entry, operatorReasons...) })
	read(e.Of.Namespace, func(entry []byte) bool {
		isOfOtherContainer := mentions(entry, "ontainers{") && !mentions(entry, "{"+e.Of.Name+"}")
		return mentions(entry, Killing) || !isOfOtherContainer && mentions(entry, operandReasons...)
	})
	read(metav1.NamespaceDefault, func(entry []byte) bool { return mentions(entry, Rebooted) })
	return last
}

func mentions(entry []byte, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return bytes.Contains(entry, []byte(word)) })
}

// neededFields cuts an event, as oc writes it, down to the third that is worth parsing.
func neededFields(entry []byte, withObject bool) []byte {
	kept, keep, inWantedMap := entry[:0], true, false
	for line := range bytes.Lines(entry) {
		// Each key of an event starts a line, and each key of its metadata and its object is indented by two.
		key, _, isKey := bytes.Cut(line, []byte(":"))
		switch string(key) {
		case "source", "related", "series", "apiVersion", "kind", "type", "reportingComponent", "reportingInstance":
			keep, inWantedMap = false, false
		case "involvedObject":
			keep, inWantedMap = withObject, withObject
		case "  apiVersion", "  kind", "  namespace", "  resourceVersion", "  managedFields":
			keep = keep && !inWantedMap
		case "  uid":
			keep = keep && !inWantedMap || inWantedMap && withObject
		case "  name", "  creationTimestamp", "  fieldPath":
			keep = keep || inWantedMap
		default:
			if isKey && line[0] != ' ' {
				keep, inWantedMap = true, string(key) == "metadata"
			}
		}
		if keep {
			kept = append(kept, line...)
		}
	}
	return kept
}
