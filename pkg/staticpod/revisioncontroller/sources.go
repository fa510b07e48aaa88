package revisioncontroller

import (
	"context"
	"errors"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// objectSource is where a reader finds its objects.
type objectSource interface {
	operator(ctx context.Context) (*operatorv1.StaticPodOperatorSpec, *operatorv1.StaticPodOperatorStatus, error)
	revisionObjects(ctx context.Context) ([]*corev1.ConfigMap, []*corev1.Secret, error)
	// nodeAndPod returns a Node and its mirror pod. Either is nil if it does not exist.
	nodeAndPod(ctx context.Context, name string) (*corev1.Node, *corev1.Pod, error)
}

type fromCaches struct{ *reader }

func (c fromCaches) operator(context.Context) (*operatorv1.StaticPodOperatorSpec, *operatorv1.StaticPodOperatorStatus, error) {
	spec, status, _, err := c.Clients.Operator.GetStaticPodOperatorState()
	return spec, status, err
}

func (c fromCaches) revisionObjects(context.Context) ([]*corev1.ConfigMap, []*corev1.Secret, error) {
	configMaps, configMapsErr := c.own.ConfigMaps().Lister().List(labels.Everything())
	secrets, secretsErr := c.own.Secrets().Lister().List(labels.Everything())
	return configMaps, secrets, errors.Join(configMapsErr, secretsErr)
}

func (c fromCaches) nodeAndPod(_ context.Context, name string) (*corev1.Node, *corev1.Pod, error) {
	// A lister fails only for a missing object, and gives nil then.
	node, _ := c.Clients.ControlPlane.Core().V1().Nodes().Lister().Get(name)
	pod, _ := c.own.Pods().Lister().Pods(c.Operand.Namespace).Get(c.Operand.MirrorPodName(name))
	return node, pod, nil
}

type fromServer struct{ *reader }

func (s fromServer) operator(ctx context.Context) (*operatorv1.StaticPodOperatorSpec, *operatorv1.StaticPodOperatorStatus, error) {
	spec, status, _, err := s.Clients.Operator.GetStaticPodOperatorStateWithQuorum(ctx)
	return spec, status, err
}

func (s fromServer) revisionObjects(ctx context.Context) ([]*corev1.ConfigMap, []*corev1.Secret, error) {
	configMaps, err := s.configMaps().List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, nil, err
	}
	secrets, err := s.secrets().List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, nil, err
	}
	return pointers(configMaps.Items), pointers(secrets.Items), nil
}

func (s fromServer) nodeAndPod(ctx context.Context, name string) (*corev1.Node, *corev1.Pod, error) {
	core := s.Clients.Kube.CoreV1()
	node, nodeErr := staticpod.NilIfNotFound(core.Nodes().Get(ctx, name, metav1.GetOptions{}))
	pod, podErr := staticpod.NilIfNotFound(core.Pods(s.Operand.Namespace).Get(ctx, s.Operand.MirrorPodName(name), metav1.GetOptions{}))
	return node, pod, errors.Join(nodeErr, podErr)
}

func (r *reader) configMaps() corev1client.ConfigMapInterface {
	return r.Clients.Kube.CoreV1().ConfigMaps(r.Operand.Namespace)
}

func (r *reader) secrets() corev1client.SecretInterface {
	return r.Clients.Kube.CoreV1().Secrets(r.Operand.Namespace)
}

func pointers[T any](items []T) []*T {
	result := make([]*T, len(items))
	for i := range items {
		result[i] = &items[i]
	}
	return result
}
