package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"golang.org/x/sync/errgroup"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	restclient "k8s.io/client-go/rest"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

const (
	podsPerNamespace = 100
	// heartbeat is half of the 50 s after which kube-controller-manager gives a Node up, and begins to mark and evict its pods.
	heartbeat = 25 * time.Second
)

// workers are Nodes and pods that exist only as API objects. It plays as much of their kubelets' part as keeps
// kube-controller-manager from touching them.
type workers struct {
	*bench
	// kube speaks protobuf, which costs the API server much less than JSON.
	kube   kubernetes.Interface
	shapes shapes
	have   size
	// alive ends with the benchmark, and with it the heartbeats.
	alive context.Context
}

func (b *bench) newWorkers() *workers {
	config := restclient.CopyConfig(b.Config)
	config.ContentType = runtime.ContentTypeProtobuf
	kube, err := kubernetes.NewForConfig(config)
	b.Must(err)
	shapes, err := loadShapes()
	b.Must(err)
	alive, stop := context.WithCancel(b.Ctx)
	b.T.Cleanup(stop)
	return &workers{bench: b, kube: kube, shapes: shapes, alive: alive}
}

// growTo spreads the new pods over the new Nodes.
func (w *workers) growTo(want size) {
	start, had := time.Now(), w.have
	w.Must(forEach(had.nodes, want.nodes, w.addNode))
	w.Must(forEach(had.pods/podsPerNamespace, want.pods/podsPerNamespace, w.addNamespace))
	w.Must(forEach(had.pods, want.pods, func(i int) error { return w.addPod(i, had.nodes+i%(want.nodes-had.nodes)) }))
	w.have = want
	fmt.Printf("grew to %s in %s\n", want, time.Since(start).Round(time.Second))
}

// forEach calls add for each number from first up to end, a few at a time, until one fails.
func forEach(first, end int, add func(int) error) error {
	group, ctx := errgroup.WithContext(context.Background())
	group.SetLimit(8)
	for i := first; i < end && ctx.Err() == nil; i++ {
		group.Go(func() error { return add(i) })
	}
	return group.Wait()
}

func (w *workers) addNode(i int) error {
	node, err := w.kube.CoreV1().Nodes().Create(w.Ctx, w.shapes.node(i), metav1.CreateOptions{})
	if err != nil {
		return err
	}
	lease := &coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{Name: node.Name},
		// kube-controller-manager sees no renewal of a Lease that began without a time.
		Spec: coordinationv1.LeaseSpec{HolderIdentity: &node.Name, RenewTime: new(metav1.NowMicro())},
	}
	if _, err := w.kube.CoordinationV1().Leases(corev1.NamespaceNodeLease).Create(w.Ctx, lease, metav1.CreateOptions{}); err != nil {
		return err
	}
	go w.renew(node.Name)
	return nil
}

// renew keeps a Node's Lease fresh. The first pause is random, so that the Nodes do not all write at once.
func (w *workers) renew(node string) {
	leases := w.kube.CoordinationV1().Leases(corev1.NamespaceNodeLease)
	for pause := rand.N(heartbeat); ; pause = heartbeat {
		select {
		case <-w.alive.Done():
			return
		case <-time.After(pause):
		}
		patch := fmt.Appendf(nil, `{"spec":{"renewTime":%q}}`, time.Now().UTC().Format(metav1.RFC3339Micro))
		if _, err := leases.Patch(w.alive, node, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil && w.alive.Err() == nil {
			// If the Node is given up for it, requireIntact fails.
			fmt.Printf("renewing the Lease of %s: %v\n", node, err)
		}
	}
}

// addNamespace makes the pods' service account too, so as not to wait for the default one.
func (w *workers) addNamespace(i int) error {
	core, name := w.kube.CoreV1(), namespaceName(i)
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: name}}
	if _, err := core.Namespaces().Create(w.Ctx, namespace, metav1.CreateOptions{}); err != nil {
		return err
	}
	account := &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: w.shapes.Pod.Spec.ServiceAccountName}}
	_, err := core.ServiceAccounts(name).Create(w.Ctx, account, metav1.CreateOptions{})
	return err
}

// addPod takes two writes, since the API server drops the status of a new pod.
func (w *workers) addPod(i, node int) error {
	pod := w.shapes.pod(i, node)
	pods := w.kube.CoreV1().Pods(pod.Namespace)
	created, err := pods.Create(w.Ctx, pod, metav1.CreateOptions{FieldManager: "kube-controller-manager"})
	if err != nil {
		return err
	}
	created.Status = pod.Status
	// The server keeps the managed fields that it has, and need not read them from the request.
	created.ManagedFields = nil
	_, err = pods.UpdateStatus(w.Ctx, created, metav1.UpdateOptions{FieldManager: "kubelet"})
	return err
}

// requireIntact fails if a Node was given up or a pod is gone, since the samples would then be of another cluster.
func (w *workers) requireIntact() {
	ours := metav1.ListOptions{LabelSelector: workerLabel, ResourceVersion: "0"}
	nodes, err := w.kube.CoreV1().Nodes().List(w.Ctx, ours)
	w.Must(err)
	pods, err := w.kube.CoreV1().Pods(metav1.NamespaceAll).List(w.Ctx, ours)
	w.Must(err)
	var found size
	for _, node := range nodes.Items {
		if len(node.Spec.Taints) == 0 {
			found.nodes++
		}
	}
	for _, pod := range pods.Items {
		if pod.DeletionTimestamp == nil && staticpod.IsReady(&pod) {
			found.pods++
		}
	}
	if found != w.have {
		w.T.Fatalf("of %s, only %s are ready", w.have, found)
	}
	fmt.Printf("as protobuf, a Node has %d bytes and a pod %d\n", nodes.Items[0].Size(), pods.Items[0].Size())
}
