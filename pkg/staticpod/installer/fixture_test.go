//go:build linux

package installer

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/staticpod/installerpod"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/dynamic"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// These tests share one real API server, and play the kubelet's part themselves. test/nodes has real kubelets.
var plane *lab.ControlPlane

func TestMain(m *testing.M) {
	var err error
	if plane, err = lab.StartControlPlane(context.Background(), lab.ControlPlaneOptions{}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	code := m.Run()
	if err := plane.Stop(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

// node is a node of one test's own, with a namespace and a disk. It starts with no scheduler.
type node struct {
	*admin.Admin
	t                     *testing.T
	name, namespace, root string
}

var nodes atomic.Int32

func newNode(t *testing.T) *node {
	id := nodes.Add(1)
	n := &node{Admin: admin.New(t, plane.Config), t: t, name: fmt.Sprintf("node-%d.test", id), namespace: fmt.Sprint("test-", id), root: t.TempDir()}
	n.Patience = 30 * time.Second
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: n.namespace, Labels: lab.PrivilegedLabels()}}
	_, err := n.Kube.CoreV1().Namespaces().Create(n.Ctx, namespace, metav1.CreateOptions{})
	n.Must(err)
	n.editStatus(func(s *operatorv1.KubeSchedulerStatus) { s.NodeStatuses = []operatorv1.NodeStatus{{NodeName: n.name}} })
	return n
}

func (n *node) editStatus(change func(*operatorv1.KubeSchedulerStatus)) {
	client := n.Operators.OperatorV1().KubeSchedulers()
	admin.Edit(n.Admin, scheduler.Singleton, client.Get, client.UpdateStatus, func(o *operatorv1.KubeScheduler) { change(&o.Status) })
}

func (n *node) setStatus(status operatorv1.NodeStatus) {
	status.NodeName = n.name
	n.editStatus(func(s *operatorv1.KubeSchedulerStatus) { s.NodeStatuses[0] = status })
}

func (n *node) createConfigMap(name string, data map[string]string) {
	_, err := n.Kube.CoreV1().ConfigMaps(n.namespace).Create(n.Ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: data}, metav1.CreateOptions{})
	n.Must(err)
}

// publish stores a revision whose scheduler has these further flags, and makes it the node's target.
func (n *node) publish(number int32, flags ...string) {
	pod := fmt.Sprintf(`{"apiVersion":"v1","kind":"Pod","metadata":{"name":"scheduler","uid":"dropped","labels":{"app":"openshift-kube-scheduler","scheduler":"true","revision":"REVISION"}},
"spec":{"hostNetwork":true,"initContainers":[{"name":"init","image":"i"}],
"containers":[{"name":"kube-scheduler","image":"i","args":["%s"],"ports":[{"containerPort":10259}],"volumeMounts":[{"name":"r","mountPath":"/r"}]},{"name":"sidecar","image":"i"}],
"volumes":[{"name":"r","hostPath":{"path":"%s/resources/pod-REVISION"}}]}}`, strings.Join(append([]string{"--config=/r/configmaps/config/config.yaml"}, flags...), `","`), n.root)
	n.createConfigMap(fmt.Sprint("pod-", number), map[string]string{"pod.yaml": pod})
	n.createConfigMap(fmt.Sprint("config-", number), map[string]string{"config.yaml": "kind: Config\nnode: NODE_NAME\n"})
	n.createConfigMap(revision.StatusName(number), nil)
	n.editStatus(func(s *operatorv1.KubeSchedulerStatus) { s.NodeStatuses[0].TargetRevision = number })
}

func (n *node) flags(number int32, root string) *installerpod.InstallOptions {
	flags := installerpod.NewInstallOptions()
	flags.KubeClient, flags.Revision, flags.NodeName, flags.Namespace, flags.Timeout = n.Kube, fmt.Sprint(number), n.name, n.namespace, time.Minute
	flags.PodConfigMapNamePrefix, flags.ConfigMapNamePrefixes = "pod", []string{"pod", "config"}
	flags.ResourceDir, flags.PodManifestDir = filepath.Join(root, "resources"), filepath.Join(root, "manifests")
	flags.StaticPodManifestsLockFile = filepath.Join(n.root, "lock")
	return flags
}

func (n *node) createPod(name string, labels, annotations map[string]string) *corev1.Pod {
	pod, err := n.Kube.CoreV1().Pods(n.namespace).Create(n.Ctx, &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels, Annotations: annotations},
		Spec:       corev1.PodSpec{NodeName: n.name, Containers: []corev1.Container{{Name: scheduler.Name, Image: "i"}}},
	}, metav1.CreateOptions{})
	n.Must(err)
	return pod
}

func (n *node) removePod(name string) {
	_ = n.Kube.CoreV1().Pods(n.namespace).Delete(n.Ctx, name, *metav1.NewDeleteOptions(0))
}

// installer returns an installer of that revision, in a pod that replaces any earlier one of its name.
func (n *node) installer(number int32) *installation {
	name := fmt.Sprintf("installer-%d-%s", number, n.name)
	n.removePod(name)
	n.createPod(name, map[string]string{"app": "installer"}, nil)
	n.t.Setenv("POD_NAME", name)
	in, err := newInstallation(n.Ctx, scheduler.Operand(), n.flags(number, n.root), dynamic.NewForConfigOrDie(n.Config), name)
	n.Must(err)
	in.limits = limits{
		ready: time.Minute, untried: time.Minute, soak: 300 * time.Millisecond, starting: 300 * time.Millisecond, nudge: 300 * time.Millisecond,
		lock: time.Minute, locked: 10 * time.Second,
	}
	return in
}

// start runs an installer in the background. wait returns what it did, and removes its pod.
func (n *node) start(ctx context.Context, in *installation) (wait func() (string, error)) {
	var report string
	done := make(chan error, 1)
	go func() {
		var err error
		report, err = in.run(ctx)
		done <- err
	}()
	return func() (string, error) {
		err := <-done
		n.removePod(in.podName)
		return report, err
	}
}

func (n *node) requireSuccess(wait func() (string, error)) {
	n.t.Helper()
	if report, err := wait(); report != "" || err != nil {
		n.t.Fatalf("the installer ended with %q and %v", report, err)
	}
}

// runningNode has a ready scheduler of revision 1.
func runningNode(t *testing.T, flags ...string) *node {
	n := newNode(t)
	n.publish(1, flags...)
	n.requireSuccess(n.start(t.Context(), n.installer(1)))
	n.showManifest(ready)
	n.setStatus(operatorv1.NodeStatus{CurrentRevision: 1})
	return n
}

func (n *node) manifest() *corev1.Pod {
	m, _ := readManifest(filepath.Join(n.root, "manifests", "pod.yaml"))
	return m.pod
}

func (n *node) awaitManifest(number int32) {
	n.t.Helper()
	n.Eventually(fmt.Sprint("the manifest of revision ", number), func() error {
		if got := staticpod.RevisionOf(n.manifest()); got != number {
			return fmt.Errorf("it is of %d", got)
		}
		return nil
	})
}

// showManifest makes the mirror pod that of the manifest, with this status.
func (n *node) showManifest(status corev1.PodStatus) {
	name, manifest := scheduler.Operand().MirrorPodName(n.name), n.manifest()
	n.removePod(name)
	n.createPod(name, manifest.Labels, manifest.Annotations)
	n.report(name, status)
}

func (n *node) report(name string, status corev1.PodStatus) {
	pods := n.Kube.CoreV1().Pods(n.namespace)
	admin.Edit(n.Admin, name, pods.Get, pods.UpdateStatus, func(pod *corev1.Pod) {
		status.QOSClass = pod.Status.QOSClass
		pod.Status = status
	})
}

// requireNewestFolder picks a folder as etcd's backup does.
func (n *node) requireNewestFolder(number int32) {
	n.t.Helper()
	entries, err := os.ReadDir(filepath.Join(n.root, "resources"))
	n.Must(err)
	var newest os.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.IsDir() && (newest == nil || info.ModTime().After(newest.ModTime())) {
			newest = info
		}
	}
	if newest.Name() != fmt.Sprint("pod-", number) {
		n.t.Errorf("the newest folder is %s, want that of revision %d", newest.Name(), number)
	}
}

// events returns each event as its reason and message.
func (n *node) events() (all string) {
	list, err := n.Kube.CoreV1().Events(n.namespace).List(n.Ctx, metav1.ListOptions{})
	n.Must(err)
	for _, event := range list.Items {
		all += event.Reason + ": " + event.Message + "\n"
	}
	return all
}

func (n *node) recordedFailure(number int32) *revision.Failure {
	status, err := n.Kube.CoreV1().ConfigMaps(n.namespace).Get(n.Ctx, revision.StatusName(number), metav1.GetOptions{})
	n.Must(err)
	return revision.Revision{Status: status}.Failure()
}

var (
	running = corev1.ContainerState{Running: &corev1.ContainerStateRunning{}}
	// With no time on its conditions, this pod has been ready for ever.
	ready = corev1.PodStatus{
		Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}},
		ContainerStatuses: []corev1.ContainerStatus{{Name: scheduler.Name, Ready: true, State: running}},
	}
	starting = corev1.PodStatus{Phase: corev1.PodRunning, ContainerStatuses: []corev1.ContainerStatus{{Name: scheduler.Name, State: running}}}
)

// exited is a pod whose scheduler has exited that often, with this end of a log.
func exited(times int32, log string) corev1.PodStatus {
	return corev1.PodStatus{Phase: corev1.PodRunning, ContainerStatuses: []corev1.ContainerStatus{{
		Name: scheduler.Name, ContainerID: "containerd://1", RestartCount: times - 1,
		State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 1, Reason: "Error", Message: log}},
	}}}
}
