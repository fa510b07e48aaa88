// Package certsyncer is the `cert-syncer` command: library-go's, which also mends the files of the pod's revision.
package certsyncer

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/openshift/library-go/pkg/config/client"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/staticpod/certsyncpod"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/installer"
)

// lookEvery gives a damaged file 20 s at most, since it takes two looks.
const lookEvery = 10 * time.Second

// NewCommand returns the command. This sidecar mends the files, since the other runs on one node at a time.
func NewCommand() *cobra.Command {
	cmd := certsyncpod.NewCertSyncControllerCommand(nil, operator.CertSecrets())
	cmd.Short = "Write unrevisioned certificates to the node as they change, and mend the revision's files"
	number := cmd.Flags().Int32("revision", 0, "The pod's revision, whose damaged files are written again.")
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if *number == 0 {
			return nil
		}
		config, err := client.GetKubeConfigOrInClusterConfig(cmd.Flag("kubeconfig").Value.String(), nil)
		if err != nil {
			return fmt.Errorf("reading the kubeconfig: %w", err)
		}
		core, err := corev1client.NewForConfig(config)
		if err != nil {
			return fmt.Errorf("building the client: %w", err)
		}
		pod := &corev1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: scheduler.Namespace, Name: os.Getenv("POD_NAME")}
		mender := &installer.Mender{
			Core: core, Namespace: scheduler.Namespace, Resources: scheduler.Resources(), Dir: scheduler.ResourceDir,
			Revision: *number, Node: strings.TrimPrefix(pod.Name, scheduler.Operand().MirrorPodName("")),
			Recorder: events.NewRecorder(core.Events(scheduler.Namespace), "cert-syncer", pod, clock.RealClock{}),
		}
		go wait.UntilWithContext(cmd.Context(), mender.Look, lookEvery)
		return nil
	}
	return cmd
}
