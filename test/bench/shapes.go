package main

import (
	"crypto/sha256"
	_ "embed"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

const (
	// workerLabel is on both objects in shapes.yaml.
	workerLabel = "bench"
	// imagesPerNode is the most that a kubelet reports.
	imagesPerNode = 50
	replicas      = 5
)

//go:embed shapes.yaml
var shapesYAML []byte

// shapes are what every worker Node, and every pod on one, has in common.
type shapes struct {
	Node corev1.Node `json:"node"`
	Pod  corev1.Pod  `json:"pod"`
}

func loadShapes() (s shapes, err error) {
	err = yaml.UnmarshalStrict(shapesYAML, &s)
	return s, err
}

func nodeName(i int) string      { return fmt.Sprintf("ip-10-0-%d-%d.ec2.internal", i/250, i%250) }
func nodeAddress(i int) string   { return fmt.Sprintf("10.0.%d.%d", i/250, i%250) }
func namespaceName(i int) string { return fmt.Sprint("team-", i) }
func digest(of ...any) string    { return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, of...))) }

func (s shapes) node(i int) *corev1.Node {
	node := s.Node.DeepCopy()
	node.Name = nodeName(i)
	node.Labels[corev1.LabelHostname] = node.Name
	node.Labels[corev1.LabelTopologyZone] = fmt.Sprintf("us-east-1%c", 'a'+i%3)
	node.Status.Addresses = []corev1.NodeAddress{
		{Type: corev1.NodeInternalIP, Address: nodeAddress(i)},
		{Type: corev1.NodeInternalDNS, Address: node.Name},
		{Type: corev1.NodeHostName, Address: node.Name},
	}
	for image := range imagesPerNode {
		name := "quay.io/openshift-release-dev/ocp-v4.0-art-dev@sha256:" + digest(image)
		node.Status.Images = append(node.Status.Images, corev1.ContainerImage{Names: []string{name}, SizeBytes: 400 << 20})
	}
	return node
}

func (s shapes) pod(i, node int) *corev1.Pod {
	pod, app := s.Pod.DeepCopy(), fmt.Sprint("app-", i/replicas)
	hash := digest(app)[:10]
	pod.Namespace = namespaceName(i / podsPerNamespace)
	pod.Name = fmt.Sprintf("%s-%s-%d", app, hash, i%replicas)
	pod.Labels["app.kubernetes.io/name"] = app
	pod.Labels["pod-template-hash"] = hash
	pod.Spec.NodeName = nodeName(node)
	pod.Status.HostIP = nodeAddress(node)
	pod.Status.PodIP = fmt.Sprintf("10.128.%d.%d", i/250, i%250)
	pod.Status.ContainerStatuses[0].ContainerID = "cri-o://" + digest(pod.Name)
	return pod
}
