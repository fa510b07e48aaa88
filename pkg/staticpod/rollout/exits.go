package rollout

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// WithMaskedExits is for library-go's static pod state controller, which copies termination messages
// into StaticPodsDegraded. Such a message is the end of a log, in which the operand repeats its
// flags. A pod from Get has one masked line in its place.
func WithMaskedExits(pods corev1client.PodsGetter) corev1client.PodsGetter {
	return maskingGetter{pods}
}

type maskingGetter struct{ corev1client.PodsGetter }

func (g maskingGetter) Pods(namespace string) corev1client.PodInterface {
	return maskingPods{g.PodsGetter.Pods(namespace)}
}

type maskingPods struct{ corev1client.PodInterface }

func (p maskingPods) Get(ctx context.Context, name string, options metav1.GetOptions) (*corev1.Pod, error) {
	pod, err := p.PodInterface.Get(ctx, name, options)
	if err != nil {
		return nil, err
	}
	for _, container := range pod.Status.ContainerStatuses {
		if exit := container.State.Terminated; exit != nil && exit.Message != "" {
			exit.Message = staticpod.ExitCause(exit)
		}
	}
	return pod, nil
}
