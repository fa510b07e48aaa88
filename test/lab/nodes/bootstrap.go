//go:build linux

package nodes

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

const (
	operatorPath = "usr/bin/cluster-kube-scheduler-operator"
	bootstrapPod = "kube-scheduler-pod.yaml"
)

// bootstrap does what OpenShift's bootkube does for the scheduler: it renders, creates the rendered
// manifests, and runs the bootstrap pod until that has scheduled the operator's own Deployment.
func bootstrap(ctx context.Context, s *spec, cluster *lab.Cluster) error {
	out := s.path("bootstrap")
	if err := run(exec.CommandContext(ctx, filepath.Join(s.Stage, operatorPath), "render", "--manifest-image="+lab.Image,
		"--templates-input-dir="+filepath.Join(s.Stage, "usr/share/bootkube/manifests"),
		"--asset-input-dir="+s.Dir, "--asset-output-dir="+out, "--config-output-file="+filepath.Join(out, "config"))); err != nil {
		return err
	}
	if err := cluster.Apply(ctx, os.DirFS(out), "manifests/*"); err != nil {
		return err
	}
	if err := cluster.Apply(ctx, os.DirFS(s.Stage), "manifests/"+lab.OperatorManifests); err != nil {
		return err
	}
	for _, option := range s.Options {
		name, value, _ := strings.Cut(option, "=")
		patch := fmt.Appendf(nil, `{"metadata":{"annotations":{%q:%q}}}`, options.Name(name).Annotation(), value)
		if _, err := cluster.Operators.OperatorV1().KubeSchedulers().Patch(ctx, "cluster", types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
			return fmt.Errorf("setting %s from LAB_OPTIONS: %w", option, err)
		}
	}

	etc := s.path(node(0).name(), "etc/kubernetes")
	// Another name than the real pod's, whose installer would otherwise replace this file.
	manifest := filepath.Join(etc, "manifests", "bootstrap-"+bootstrapPod)
	if err := errors.Join(
		lab.WriteKubeconfig(filepath.Join(etc, "bootstrap-secrets", "kubeconfig"), cluster.Config),
		os.Rename(filepath.Join(out, "bootstrap-manifests", bootstrapPod), manifest),
	); err != nil {
		return fmt.Errorf("placing the bootstrap pod: %w", err)
	}
	if err := await(ctx, func() bool {
		pods, err := cluster.Kube.CoreV1().Pods(lab.OperatorNamespace).List(ctx, metav1.ListOptions{})
		return err == nil && slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool { return pod.Status.Phase == corev1.PodRunning })
	}); err != nil {
		return err
	}
	log.Print("the bootstrap scheduler has placed the operator")
	// It holds port 10259, and on OpenShift it runs on another machine.
	return os.Remove(manifest)
}
