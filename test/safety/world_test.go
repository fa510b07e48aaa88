// Package safety runs the real revision controller and the real rendering against a scripted cluster, on the
// fake clock of testing/synctest. A real API server cannot run on that clock, so the store is a fake one.
// test/controlplane and test/nodes check the same rules against real ones, in real time.
package safety

import (
	"context"
	"maps"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
)

func init() { klog.SetLogger(klog.Logger{}) }

// world is a cluster. Only the test's goroutine changes it, and only while the trial's is asleep.
type world struct {
	t       *testing.T
	operand staticpod.Operand
	kube    *fake.Clientset
	clients *operatorclient.Clients
	events  events.InMemoryRecorder
	// refuse, if set, can fail a write.
	refuse func(name string) error

	inputs
	conditions
	nodes []*node
	// latest is the published revision, and contents has every one so far.
	latest   int32
	contents map[int32]content
	// onPublish, if set, hears of each revision.
	onPublish func(n int32)
	runs      []run
	// turns counts the test's sleeps. A trial reads it on waking, since the race detector sees no order in the clock.
	turns atomic.Int64

	controller *revisioncontroller.Controller
	queue      factory.SyncContext
	ctx        context.Context
	stop       context.CancelFunc
	// changed says that the controller has something new to see, and fault is its last sync's error.
	changed  bool
	syncedAt time.Time
	fault    error
}

// inWorld runs a test on a cluster whose nodes all run revision 1.
func inWorld(t *testing.T, nodes int, test func(*world)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		w := &world{t: t, operand: scheduler.Operand(), contents: map[int32]content{}}
		// Our own renderings of one meaning have the same bytes, and parsing them would be most of the work.
		for i := range w.operand.Resources {
			w.operand.Resources[i].Rules = nil
		}
		w.operand.Trial, w.startsIn = w, 2*time.Second
		w.connect()
		w.inputs = newInputs()
		for _, name := range []string{"a", "b", "c"}[:nodes] {
			w.addNode(name)
		}
		w.startOperator()
		defer w.stopOperator()
		w.pass(time.Minute)
		w.requireRunning(1)
		test(w)
	})
}

func (w *world) connect() {
	w.kube = fake.NewSimpleClientset() //nolint:staticcheck // The newer one tracks managed fields, at ten times the cost.
	w.kube.PrependReactor("*", "*", func(action clienttesting.Action) (bool, runtime.Object, error) {
		if write, ok := action.(clienttesting.CreateAction); ok {
			object := write.GetObject().(metav1.Object)
			if w.refuse != nil {
				if err := w.refuse(object.GetName()); err != nil {
					return true, nil, err
				}
			}
			if action.GetVerb() == "create" {
				object.SetCreationTimestamp(metav1.Now())
			}
		}
		w.changed = w.changed || action.GetVerb() != "get" && action.GetVerb() != "list"
		return false, nil, nil
	})
	w.events = events.NewInMemoryRecorder("test", clock.RealClock{})
	w.clients = &operatorclient.Clients{
		Kube: w.kube, Operator: operatorClient{world: w},
		Namespaces:   v1helpers.NewKubeInformersForNamespaces(w.kube, scheduler.Namespace),
		ControlPlane: informers.NewSharedInformerFactory(w.kube, 0),
	}
}

func (w *world) startOperator() {
	w.ctx, w.stop = context.WithCancel(w.t.Context())
	w.queue, w.changed = factory.NewSyncContext("test", w.events), true
	w.controller = revisioncontroller.New(w.ctx, revisioncontroller.Config{
		Operand: w.operand, Clients: w.clients, Recorder: w.events, Clock: clock.RealClock{}, SyncContext: w.queue,
		Snapshot: func(_ context.Context, _ revisioncontroller.Freshness, stored revision.State) (revision.Snapshot, error) {
			return w.render(stored), nil
		},
	})
}

func (w *world) stopOperator() {
	w.stop()
	synctest.Wait()
	w.queue.Queue().ShutDown()
}

func (w *world) restartOperator() {
	w.stopOperator()
	w.startOperator()
}

// pass lets time go by, a second at a time.
func (w *world) pass(d time.Duration) {
	for end := time.Now().Add(d); time.Now().Before(end); time.Sleep(time.Second) {
		synctest.Wait()
		w.stepNodes()
		// The real controller also looks once a minute, which would hide a wake-up that is missing.
		for w.changed || w.edited || w.queue.Queue().Len() > 0 || time.Since(w.syncedAt) >= 10*time.Minute {
			w.sync()
			synctest.Wait()
		}
		w.turns.Add(1)
	}
	synctest.Wait()
	w.kube.ClearActions()
}

func (w *world) sync() {
	if queue := w.queue.Queue(); queue.Len() > 0 {
		key, _ := queue.Get()
		queue.Done(key)
	}
	if w.changed {
		w.fillCaches()
	}
	w.changed, w.edited, w.syncedAt = false, false, time.Now()
	w.fault = w.controller.Sync(w.ctx, w.queue)
}

func (w *world) fillCaches() {
	core, own, all := w.kube.CoreV1(), w.clients.Namespaces.InformersFor(scheduler.Namespace).Core().V1(), metav1.ListOptions{}
	fill(w, own.ConfigMaps().Informer(), must(core.ConfigMaps(scheduler.Namespace).List(w.ctx, all)).Items)
	fill(w, own.Secrets().Informer(), must(core.Secrets(scheduler.Namespace).List(w.ctx, all)).Items)
	fill(w, own.Pods().Informer(), must(core.Pods(scheduler.Namespace).List(w.ctx, all)).Items)
	fill(w, w.clients.ControlPlane.Core().V1().Nodes().Informer(), must(core.Nodes().List(w.ctx, all)).Items)
}

func fill[T any](w *world, informer cache.SharedIndexInformer, items []T) {
	objects := make([]any, len(items))
	for i := range items {
		objects[i] = &items[i]
	}
	w.must(informer.GetIndexer().Replace(objects, ""))
}

// must is for reads of the fake store, which fail only by a mistake in the test.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) configMap(name string) *corev1.ConfigMap {
	return must(staticpod.NilIfNotFound(w.kube.CoreV1().ConfigMaps(scheduler.Namespace).Get(w.t.Context(), name, metav1.GetOptions{})))
}

func (w *world) update(cm *corev1.ConfigMap) {
	must(w.kube.CoreV1().ConfigMaps(scheduler.Namespace).Update(w.t.Context(), cm, metav1.UpdateOptions{}))
}

func (w *world) held() revision.Holds { return w.controller.Standing().Held }

func (w *world) publish(n int32) {
	w.latest, w.changed = n, true
	objects := revision.Objects{}
	for _, resource := range w.operand.Resources {
		name := resource.CopyName(n)
		if cm := w.configMap(name); cm != nil {
			objects[resource.ID] = revision.FromConfigMap(cm)
		} else if secret, err := w.kube.CoreV1().Secrets(scheduler.Namespace).Get(w.ctx, name, metav1.GetOptions{}); err == nil {
			objects[resource.ID] = revision.FromSecret(secret)
		}
	}
	w.contents[n] = w.contentOf(objects)
	if w.onPublish != nil {
		w.onPublish(n)
	}
	w.prune()
}

// prune keeps what library-go's pruner would: five revisions up to the latest, and up to each node's.
func (w *world) prune() {
	for n := range maps.Clone(w.contents) {
		kept := n > w.latest-5
		for _, node := range w.nodes {
			kept = kept || n <= node.current && n > node.current-5 || n == node.runs || n == node.lastGood
		}
		if kept {
			continue
		}
		delete(w.contents, n)
		core := w.kube.CoreV1()
		_ = core.ConfigMaps(scheduler.Namespace).Delete(w.ctx, revision.StatusName(n), metav1.DeleteOptions{})
		for _, resource := range w.operand.Resources {
			_ = core.ConfigMaps(scheduler.Namespace).Delete(w.ctx, resource.CopyName(n), metav1.DeleteOptions{})
			_ = core.Secrets(scheduler.Namespace).Delete(w.ctx, resource.CopyName(n), metav1.DeleteOptions{})
		}
	}
}

// operatorClient has the methods that a sync calls.
type operatorClient struct {
	v1helpers.StaticPodOperatorClient
	*world
}

func (operatorClient) Informer() cache.SharedIndexInformer {
	return v1helpers.NewFakeSharedIndexInformer()
}

func (o operatorClient) GetStaticPodOperatorState() (*operatorv1.StaticPodOperatorSpec, *operatorv1.StaticPodOperatorStatus, string, error) {
	status := &operatorv1.StaticPodOperatorStatus{OperatorStatus: operatorv1.OperatorStatus{LatestAvailableRevision: o.latest}}
	for _, n := range o.nodes {
		status.NodeStatuses = append(status.NodeStatuses, operatorv1.NodeStatus{NodeName: n.name, CurrentRevision: n.current, TargetRevision: n.target})
	}
	return &operatorv1.StaticPodOperatorSpec{OperatorSpec: operatorv1.OperatorSpec{ManagementState: operatorv1.Managed}}, status, "", nil
}

func (o operatorClient) GetStaticPodOperatorStateWithQuorum(context.Context) (*operatorv1.StaticPodOperatorSpec, *operatorv1.StaticPodOperatorStatus, string, error) {
	return o.GetStaticPodOperatorState()
}

func (o operatorClient) ApplyOperatorStatus(_ context.Context, _ string, status *applyoperatorv1.OperatorStatusApplyConfiguration) error {
	o.publish(*status.LatestAvailableRevision)
	return nil
}
