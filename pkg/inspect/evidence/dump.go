package evidence

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

func stemIn(namespace, resource string) dump.Stem {
	return dump.StemOf(lookup.Ref{Namespace: namespace, Resource: resource})
}

// Needs returns what FromDump reads for these operators. Any operator's files mark a dump, so that one
// which lacks the others is reported and not passed over.
func Needs(operators ...Component) dump.Needs {
	needs := dump.Needs{Read: sets.New(dump.StemOf(nodeRef("")), dump.StemOf(scheduler.IngressCARef)), Marks: sets.New[dump.Stem]()}
	needs.Read.Insert(dump.StemOf(scheduler.InfrastructureRef), dump.StemOf(scheduler.ClusterVersionRef), stemIn(metav1.NamespaceDefault, "events"))
	needs.Unmarked = func(d dump.Dump) bool { return hosted(context.Background(), d, Scheduler) != nil }
	for _, o := range Components {
		needs.Marks.Insert(dump.StemOf(o.Ref()), stemIn(o.Namespace, "configmaps"), stemIn(o.Namespace, "secrets"))
	}
	for _, o := range operators {
		needs.Read.Insert(dump.StemOf(o.Ref()), dump.StemOf(o.DeploymentRef()), stemIn(o.OwnNamespace, "events"), stemIn(o.Namespace, "events"),
			stemIn(o.Namespace, "configmaps"), stemIn(o.Namespace, "secrets"), stemIn(o.Namespace, "pods"))
	}
	if slices.Contains(operators, Scheduler) {
		for _, ref := range append(scheduler.Refs(), scheduler.PolicyRef(""), scheduler.IngressControllerRef, schedulerLease, UpstreamClientCert) {
			needs.Read.Insert(dump.StemOf(ref))
		}
	}
	return needs
}

// FromDump reads one operator's evidence. Its Source works only as long as the Dump does.
func FromDump(d dump.Dump, of Component) (Evidence, error) {
	if err := hosted(context.Background(), d, of); err != nil {
		return Evidence{}, fmt.Errorf("%s: %w", d.Source, err)
	}
	if d.Err == nil && !d.Has(dump.StemOf(of.Ref())) && !d.Has(stemIn(of.Namespace, "configmaps")) {
		d.Err = fmt.Errorf("%s %w", d.Source, dump.ErrNoDump)
	}
	if errors.Is(d.Err, dump.ErrNoDump) {
		return Evidence{}, fmt.Errorf("%w of the %s operator, such as `oc adm inspect clusteroperator/%[2]s` makes%s", d.Err, of.Name, strings.Join(append([]string{""}, d.Gaps...), "; "))
	} else if d.Err != nil {
		return Evidence{}, d.Err
	}

	e := Evidence{Of: of, At: d.Time, Events: map[Event]Span{}, Gaps: slices.Clone(d.Gaps), Redacted: true}
	// These three are nearly all of the work, so they are read side by side.
	var configMapGaps, secretGaps []string
	events, lastEvent := Evidence{Of: of, Events: e.Events}, time.Time{}
	var reading sync.WaitGroup
	reading.Go(func() { lastEvent = events.readDumpedEvents(d) })
	reading.Go(func() {
		data := func(cm *corev1.ConfigMap) *map[string]string { return &cm.Data }
		e.ConfigMaps.Whole, configMapGaps = dump.EachSharing(d, stemIn(of.Namespace, "configmaps"), "ConfigMap", data, e.ConfigMaps.add)
		sortByName(e.ConfigMaps.Items)
	})
	data := func(secret *corev1.Secret) *map[string][]byte { return &secret.Data }
	e.Secrets.Whole, secretGaps = dump.EachSharing(d, stemIn(of.Namespace, "secrets"), "Secret", data, e.Secrets.add)
	sortByName(e.Secrets.Items)
	reading.Wait()
	e.Gaps = slices.Concat(e.Gaps, configMapGaps, secretGaps, events.Gaps)
	e.Operator = Named(decode[operatorv1.KubeScheduler](d, &e, dump.StemOf(of.Ref()), of.Kind), scheduler.Singleton)
	e.Pods = decode[corev1.Pod](d, &e, stemIn(of.Namespace, "pods"), "Pod")
	e.doubtOperator()
	if e.Operator == nil && len(e.ConfigMaps.Items) == 0 {
		return Evidence{}, fmt.Errorf("nothing in %s can be read: %s", d.Source, strings.Join(e.Gaps, "; "))
	}
	if e.At.IsZero() {
		e.Undated = true
		e.At, e.Gaps = lastEvent, append(e.Gaps, "the dump has no readable timestamp, so times are measured to its last event")
	}
	source := withRecoveryAccount{d}
	e.readSurroundings(context.Background(), notingDamage{source, &e.Gaps})
	e.Source = source
	e.ControlPlaneNodes = controlPlaneNodes(d)
	return e, nil
}

// doubtOperator finds a file that was cut at the end of a line, and so still parses. The nodes come last in it.
func (e *Evidence) doubtOperator() {
	if e.Operator == nil {
		return
	}
	file, nodes := fmt.Sprintf("%s/%s.yaml", dump.StemOf(e.Of.Ref()), scheduler.Singleton), sets.New[string]()
	for _, status := range e.Operator.Status.NodeStatuses {
		nodes.Insert(status.NodeName)
	}
	if nodes.Has("") {
		e.Operator, e.Gaps = nil, append(e.Gaps, file+" is damaged (it ends in the middle of a node)")
		return
	}
	for _, pod := range e.Pods.Items {
		if node := pod.Spec.NodeName; pod.Name == e.Of.MirrorPod(node) && !nodes.Has(node) {
			e.Gaps = append(e.Gaps, fmt.Sprintf("%s is cut short or out of date: it does not list node %s, which has a pod", file, node))
			return
		}
	}
}

// notingDamage names each damaged file that an object was looked for in.
type notingDamage struct {
	lookup.Source
	gaps *[]string
}

func (s notingDamage) Get(ctx context.Context, ref lookup.Ref, blank runtime.Object) (runtime.Object, error) {
	object, err := s.Source.Get(ctx, ref, blank)
	if errors.Is(err, dump.ErrDamaged) {
		file, _, _ := strings.Cut(err.Error(), " "+dump.ErrDamaged.Error())
		if !slices.ContainsFunc(*s.gaps, func(gap string) bool { return strings.HasPrefix(gap, file) }) {
			*s.gaps = append(*s.gaps, err.Error())
		}
	}
	return object, err
}

// controlPlaneNodes parses no worker, of which a must-gather can have hundreds.
func controlPlaneNodes(d dump.Dump) (names []string) {
	mentionsRole := func(entry []byte) []byte {
		if bytes.Contains(entry, []byte(controlPlaneLabel)) {
			return entry
		}
		return nil
	}
	dump.Each(d, dump.StemOf(nodeRef("")), "Node", mentionsRole, func(node *corev1.Node) {
		if metav1.HasLabel(node.ObjectMeta, controlPlaneLabel) {
			names = append(names, node.Name)
		}
	})
	return names
}

func decode[T any, P dump.Object[T]](d dump.Dump, e *Evidence, stem dump.Stem, kind string) (c Collection[T]) {
	whole, gaps := dump.Each[T, P](d, stem, kind, nil, c.add)
	c.Whole, e.Gaps = whole, append(e.Gaps, gaps...)
	sortByName[T, P](c.Items)
	return c
}

// withRecoveryAccount stands in for a kind that no dump has. It takes the token to be the account's.
type withRecoveryAccount struct{ lookup.Source }

func (s withRecoveryAccount) Get(ctx context.Context, ref lookup.Ref, blank runtime.Object) (runtime.Object, error) {
	if ref != scheduler.RecoveryAccountRef {
		return s.Source.Get(ctx, ref, blank)
	}
	token, err := lookup.Get[corev1.Secret](ctx, s, scheduler.RecoveryTokenRef)
	if err != nil {
		return nil, err
	}
	account := corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: ref.Namespace, Name: ref.Name}}
	if token != nil {
		account.UID = types.UID(token.Annotations[corev1.ServiceAccountUIDKey])
	}
	encoded, err := json.Marshal(account)
	if err != nil {
		return nil, err
	}
	return blank, json.Unmarshal(encoded, blank)
}

// WithOneDump gives use the operator's evidence from a location that holds one dump.
func WithOneDump[T any](search dump.Search, location string, of Component, use func(Evidence) (T, error)) (result T, err error) {
	type outcome struct {
		source string
		result T
		err    error
	}
	search.Needs = Needs(of)
	var sources []string
	for _, o := range dump.Map(search, []string{location}, func(d dump.Dump) outcome {
		o := outcome{source: d.Source}
		e, err := FromDump(d, of)
		o.err = err
		if err == nil {
			o.result, o.err = use(e)
		}
		return o
	}) {
		sources, result, err = append(sources, o.source), o.result, o.err
	}
	if len(sources) > 1 {
		return *new(T), ErrSeveral(location, sources)
	}
	return result, err
}

// ErrSeveral is for a question that takes one dump.
func ErrSeveral(location string, sources []string) error {
	return fmt.Errorf("%s holds %d dumps; give one of these paths:\n  %s", location, len(sources), strings.Join(sources, "\n  "))
}
