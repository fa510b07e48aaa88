// Package installer is the `installer` command: library-go's, and then a prompt to the kubelet.
package installer

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/openshift/library-go/pkg/config/client"
	"github.com/openshift/library-go/pkg/operator/staticpod/installerpod"
	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
)

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	cmd := installerpod.NewInstaller(context.Background())
	// The library exits on any failure, so this runs only once the new manifest is in place.
	cmd.PostRun = func(cmd *cobra.Command, _ []string) {
		flag := func(name string) string { return cmd.Flag(name).Value.String() }
		if err := promptKubelet(cmd.Context(), flag("kubeconfig"), flag("namespace"), flag("revision")); err != nil {
			klog.InfoS("The kubelet will start the new pod in its own time", "cause", err)
		}
	}
	return cmd
}

// promptKubelet shortens the time without a scheduler. A kubelet starts a static pod only once its
// predecessor is gone, which takes about a second; but after the first try it waits 10 to 15 s. Any
// change to the old mirror pod makes it try again at once.
func promptKubelet(ctx context.Context, kubeconfig, namespace, revision string) error {
	config, err := client.GetKubeConfigOrInClusterConfig(kubeconfig, nil)
	if err != nil {
		return err
	}
	core, err := corev1client.NewForConfig(config)
	if err != nil {
		return err
	}
	pods, name := core.Pods(namespace), operand.MirrorPodName(os.Getenv("NODE_NAME"))
	return wait.PollUntilContextTimeout(ctx, 500*time.Millisecond, 10*time.Second, false, func(ctx context.Context) (bool, error) {
		mirror, err := pods.Get(ctx, name, metav1.GetOptions{})
		if err == nil && mirror.Labels[operand.RevisionLabel] != revision {
			// With the UID, the patch cannot land on the new mirror pod.
			patch := fmt.Appendf(nil, `{"metadata":{"uid":%q,"annotations":{"installer.operator.openshift.io/replaced":%q}}}`, mirror.UID, time.Now().Format(time.RFC3339Nano))
			_, err = pods.Patch(ctx, name, types.MergePatchType, patch, metav1.PatchOptions{})
			return false, ignoreGone(err)
		}
		return true, ignoreGone(err)
	})
}

func ignoreGone(err error) error {
	if apierrors.IsNotFound(err) || apierrors.IsConflict(err) || apierrors.IsInvalid(err) {
		return nil
	}
	return err
}
