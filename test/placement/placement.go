// Package placement checks where pods land under the examples of docs/custom-configuration.md, and under an extender.
// It needs three control-plane nodes, real or not, and a real scheduler.
package placement

import (
	"fmt"
	"os"
	"regexp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

const (
	gpu   corev1.ResourceName = "nvidia.com/gpu"
	image string              = "localhost/pause:lab"
)

// Cluster has no configuration of its own at first.
type Cluster struct {
	*admin.Admin
	Nodes [3]string
	// Apply returns when the scheduler runs with a configuration.
	Apply func(config string)
}

var example = regexp.MustCompile("(?s)```yaml\n(.*?)```")

// CheckExamples takes the path of the page.
func (c Cluster) CheckExamples(page string) {
	text, err := os.ReadFile(page)
	c.Must(err)
	examples := example.FindAllStringSubmatch(string(text), -1)
	if len(examples) != 3 {
		c.T.Fatalf("%s has %d examples", page, len(examples))
	}
	first, busy, alone := c.Nodes[0], c.Nodes[1], c.Nodes[2]
	for node, zone := range map[string]string{first: "a", busy: "a", alone: "b"} {
		c.equip(node, fmt.Sprintf("%q", zone), `"4"`)
		c.T.Cleanup(func() { c.equip(node, "null", "null") })
	}
	withGPU := func(p *corev1.Pod) { ask(p, gpu, "1") }
	inPacking := func(p *corev1.Pod) { p.Spec.SchedulerName = "packing" }
	web := c.service()

	// Zone a has more of the Service's pods, but one of its nodes has none.
	for _, node := range []string{busy, busy, busy, alone, alone} {
		c.create(web, on(node))
	}
	c.occupy(withGPU)

	c.requireNotOn(busy, "the control, with a GPU", withGPU)
	c.requireOn(first, "the control, of a Service", web)
	waiting := c.create(inPacking)
	c.requireNotOn(busy, "the control, in the default profile")
	c.requirePending(waiting)

	c.Apply(examples[0][1])
	c.requireOn(busy, "with a GPU", withGPU)
	c.Apply(examples[1][1])
	c.requireOn(alone, "of a Service", web)
	c.Apply(examples[2][1])
	if node := c.awaitNode(waiting); node != busy {
		c.T.Fatalf("the pod of the second profile is on %s, and not on %s", node, busy)
	}
	c.requireNotOn(busy, "in the default profile")
}

// equip takes JSON values.
func (c Cluster) equip(node, zone, gpus string) {
	patch := fmt.Sprintf(`{"metadata":{"labels":{%q:%s}},"status":{"capacity":{%q:%s},"allocatable":{%[3]q:%[4]s}}}`, corev1.LabelTopologyZone, zone, gpu, gpus)
	_, err := c.Kube.CoreV1().Nodes().Patch(c.Ctx, node, types.MergePatchType, []byte(patch), metav1.PatchOptions{}, "status")
	c.Must(err)
}

// service returns the edit that makes a pod one of a new Service's.
func (c Cluster) service() edit {
	services, labels := c.Kube.CoreV1().Services(metav1.NamespaceDefault), map[string]string{"app": "web"}
	_, err := services.Create(c.Ctx, &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: "web"}, Spec: corev1.ServiceSpec{Selector: labels, ClusterIP: corev1.ClusterIPNone},
	}, metav1.CreateOptions{})
	c.Must(err)
	c.T.Cleanup(func() { c.Must(services.Delete(c.Ctx, "web", metav1.DeleteOptions{})) })
	return func(p *corev1.Pod) { p.Labels = labels }
}

// occupy takes half of the second node's CPU, so that the default scoring avoids it.
func (c Cluster) occupy(edits ...edit) {
	node, err := c.Kube.CoreV1().Nodes().Get(c.Ctx, c.Nodes[1], metav1.GetOptions{})
	c.Must(err)
	c.create(append(edits, on(node.Name), func(p *corev1.Pod) {
		ask(p, corev1.ResourceCPU, fmt.Sprint(node.Status.Allocatable.Cpu().MilliValue()/2, "m"))
	})...)
}

type edit = func(*corev1.Pod)

func on(node string) edit { return func(p *corev1.Pod) { p.Spec.NodeName = node } }

func ask(p *corev1.Pod, name corev1.ResourceName, amount string) {
	p.Spec.Containers[0].Resources.Limits[name] = resource.MustParse(amount)
}

// create returns the name of a pod that lasts until the test ends.
func (c Cluster) create(edits ...edit) string {
	c.T.Helper()
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{GenerateName: "placed-"}, Spec: corev1.PodSpec{
		Containers:  []corev1.Container{{Name: "sleep", Image: image, Resources: corev1.ResourceRequirements{Limits: corev1.ResourceList{}}}},
		Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}}, AutomountServiceAccountToken: new(false),
	}}
	for _, edit := range edits {
		edit(pod)
	}
	pod, err := c.Kube.CoreV1().Pods(metav1.NamespaceDefault).Create(c.Ctx, pod, metav1.CreateOptions{})
	c.Must(err)
	c.T.Cleanup(func() { c.remove(pod.Name) })
	return pod.Name
}

func (c Cluster) remove(pod string) {
	// It may have gone already.
	_ = c.Kube.CoreV1().Pods(metav1.NamespaceDefault).Delete(c.Ctx, pod, *metav1.NewDeleteOptions(0))
}

func (c Cluster) get(name string) *corev1.Pod {
	c.T.Helper()
	pod, err := c.Kube.CoreV1().Pods(metav1.NamespaceDefault).Get(c.Ctx, name, metav1.GetOptions{})
	c.Must(err)
	return pod
}

func (c Cluster) awaitNode(name string) string {
	c.T.Helper()
	c.Eventually("a scheduler to bind pod "+name, func() error {
		if pod := c.get(name); pod.Spec.NodeName == "" {
			return fmt.Errorf("it is pending: %+v", pod.Status.Conditions)
		}
		return nil
	})
	return c.get(name).Spec.NodeName
}

// place returns where a new pod lands, and removes it again.
func (c Cluster) place(edits ...edit) string {
	c.T.Helper()
	name := c.create(edits...)
	defer c.remove(name)
	return c.awaitNode(name)
}

func (c Cluster) requireOn(want, which string, edits ...edit) {
	c.T.Helper()
	if node := c.place(edits...); node != want {
		c.T.Fatalf("the pod (%s) is on %s, and not on %s", which, node, want)
	}
}

func (c Cluster) requireNotOn(avoided, which string, edits ...edit) {
	c.T.Helper()
	if node := c.place(edits...); node == avoided {
		c.T.Fatalf("the pod (%s) is on %s", which, node)
	}
}

func (c Cluster) requirePending(name string) {
	c.T.Helper()
	if node := c.get(name).Spec.NodeName; node != "" {
		c.T.Fatalf("pod %s is on %s", name, node)
	}
}
