package rollouts

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
)

// recorder writes events as each of their sources does, and loses some.
type recorder struct {
	*world
	stored []*corev1.Event
	// counted holds the events that their source counts repeats in, and similar how many of a reason the operator has sent.
	counted map[string]*corev1.Event
	similar map[string][]time.Time
	// away says that the API server stores nothing just now. Events from before expiry are gone in the end.
	away   bool
	expiry time.Time
}

func newRecorder(w *world) *recorder {
	return &recorder{world: w, counted: map[string]*corev1.Event{}, similar: map[string][]time.Time{}}
}

func (r *recorder) planLosses(seconds float64) {
	if !r.Lossy {
		return
	}
	r.expiry = r.At.Add(time.Duration(r.between(-seconds/2, seconds)) * time.Second)
	for range r.random.IntN(4) {
		from := r.between(0, seconds)
		r.after(from, func() { r.away = true })
		r.after(from+r.between(10, 120), func() { r.away = false })
	}
}

func (r *recorder) event(namespace string, about corev1.ObjectReference, source corev1.EventSource, reason, message string) *corev1.Event {
	about.Namespace = namespace
	return &corev1.Event{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Event"},
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: fmt.Sprintf("%s.%x", about.Name, r.At.UnixNano()+r.random.Int64N(int64(tick))), CreationTimestamp: metav1.NewTime(r.now()),
		},
		InvolvedObject: about, Source: source, Reason: reason, Message: message, Type: corev1.EventTypeNormal,
	}
}

// count is client-go's correlator. It counts a repeat even if the event is then lost.
func (r *recorder) count(key string, event *corev1.Event, lost bool) {
	if r.counted[key] == nil {
		event.FirstTimestamp = event.CreationTimestamp
		r.counted[key] = event
	}
	known := r.counted[key]
	known.Count++
	known.LastTimestamp, known.Message = event.CreationTimestamp, event.Message
	if !lost && !r.away {
		r.stored = append(slices.DeleteFunc(r.stored, func(e *corev1.Event) bool { return e.Name == known.Name }), known.DeepCopy())
	}
}

// ofOperator merges an event into one if ten of its reason have been sent in ten minutes.
func (r *recorder) ofOperator(reason, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	key := reason + message
	recent := append(slices.DeleteFunc(r.similar[reason], func(at time.Time) bool { return r.At.Sub(at) > 10*time.Minute }), r.At)
	if r.similar[reason] = recent; len(recent) >= 10 {
		key, message = reason, "(combined from similar events): "+message
	}
	about := corev1.ObjectReference{APIVersion: "apps/v1", Kind: "Deployment", Name: r.Of.Deployment, UID: "operator"}
	r.count(key, r.event(r.Of.OwnNamespace, about, corev1.EventSource{Component: r.Of.Deployment + "-installer-controller"}, reason, message), false)
}

func (r *recorder) ofInstaller(name, reason, format string, args ...any) {
	about := corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Name: name, UID: types.UID(name)}
	r.count(name+reason, r.event(r.Of.Namespace, about, corev1.EventSource{Component: "static-pod-installer"}, reason, fmt.Sprintf(format, args...)), false)
}

func (r *recorder) ofKubelet(p *pod, container, reason, message string) {
	about := corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Name: r.Of.MirrorPod(p.name), UID: types.UID(p.uid), FieldPath: container}
	event := r.event(r.Of.Namespace, about, corev1.EventSource{Component: "kubelet", Host: p.name}, reason, message)
	r.count(p.uid+message, event, r.Lossy && r.chance(0.2))
}

// ofAPIServer writes no UID, no count, and no time but that of the object.
func (r *recorder) ofAPIServer(n *node, reason, message string) {
	about := corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Name: r.Of.MirrorPod(n.name)}
	if !r.away {
		r.stored = append(r.stored, r.event(r.Of.Namespace, about, corev1.EventSource{Component: "apiserver", Host: n.name}, reason, message))
	}
}

func (r *recorder) ofLock(message string) {
	about := corev1.ObjectReference{APIVersion: "coordination.k8s.io/v1", Kind: "Lease", Name: r.Of.Name, UID: "lock"}
	r.count(message, r.event(r.Of.Namespace, about, corev1.EventSource{Component: "default-scheduler"}, evidence.LeaderElection, message), false)
}

func (r *recorder) collect() {
	for _, event := range r.stored {
		switch {
		case event.LastTimestamp.Time.Before(r.expiry) && event.CreationTimestamp.Time.Before(r.expiry):
		case event.Namespace == r.Of.Namespace:
			r.PodEvents = append(r.PodEvents, *event)
		default:
			r.Events = append(r.Events, *event)
		}
	}
}
