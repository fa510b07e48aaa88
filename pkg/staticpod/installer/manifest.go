package installer

import (
	"errors"
	"fmt"
	"os"

	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/scheme"
)

// manifest is a static pod, and its bytes on the node.
type manifest struct {
	pod     *corev1.Pod
	content []byte
}

// manifests are the static pods of one revision.
type manifests struct {
	// main is the operand's.
	main manifest
	// files holds every manifest by file name, the main one too.
	files map[string][]byte
}

// encodeManifest writes a pod as library-go's installer does. The kubelet derives a UID from the content.
func encodeManifest(pod *corev1.Pod) manifest {
	pod.UID = ""
	return manifest{pod, []byte(resourceread.WritePodV1OrDie(pod))}
}

// decodePod drops the decoder's error, which may quote the whole document.
func decodePod(content []byte) (*corev1.Pod, error) {
	// resourceread.ReadPodV1 would panic on an object of another kind.
	object, err := runtime.Decode(scheme.Codecs.UniversalDecoder(corev1.SchemeGroupVersion), content)
	pod, ok := object.(*corev1.Pod)
	if err != nil || !ok || len(pod.Spec.Containers) == 0 {
		return nil, errors.New("it is not a pod with a container")
	}
	return pod, nil
}

func readManifest(path string) (manifest, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return manifest{}, err
	}
	pod, err := decodePod(content)
	if err != nil {
		return manifest{}, fmt.Errorf("reading %s: %w", path, err)
	}
	return manifest{pod, content}, nil
}
