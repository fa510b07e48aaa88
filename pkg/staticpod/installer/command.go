package installer

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/openshift/library-go/pkg/config/client"
	"github.com/openshift/library-go/pkg/operator/staticpod/installerpod"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
)

// NewCommand returns the `installer` command of an operand's operator. It has library-go's flags, since library-go's controller passes them.
func NewCommand(operand staticpod.Operand) *cobra.Command {
	flags := installerpod.NewInstallOptions()
	cmd := &cobra.Command{
		Use:   "installer",
		Short: "Install a revision on this node, and take it back if it fails",
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM, os.Interrupt)
			defer stop()
			report, err := connectAndRun(ctx, operand, flags)
			if err != nil {
				report = cmp.Or(report, mask.Line(err.Error(), 1000))
				err = errors.New(report)
			}
			leaveTerminationMessage(report)
			return err
		},
	}
	flags.AddFlags(cmd.Flags())
	return cmd
}

func connectAndRun(ctx context.Context, operand staticpod.Operand, flags *installerpod.InstallOptions) (report string, err error) {
	config, err := client.GetKubeConfigOrInClusterConfig(flags.KubeConfig, nil)
	if err != nil {
		return "", err
	}
	// The installer paces its own requests.
	config.QPS, config.Timeout = -1, podwatch.RequestTimeout
	connection, err := rest.HTTPClientFor(config)
	if err != nil {
		return "", err
	}
	operators, err := dynamic.NewForConfigAndClient(config, connection)
	if err != nil {
		return "", err
	}
	config.ContentType = runtime.ContentTypeProtobuf
	flags.KubeClient, err = kubernetes.NewForConfigAndClient(config, connection)
	if err != nil {
		return "", err
	}
	flags.NodeName = os.Getenv("NODE_NAME")
	if err := flags.Validate(); err != nil {
		return "", err
	}
	in, err := newInstallation(ctx, operand, flags, operators, os.Getenv("POD_NAME"))
	if err != nil {
		return "", err
	}
	return in.run(ctx)
}

// leaveTerminationMessage gives the Degraded condition one line, where the kubelet would take the
// end of the log. Outside a pod the file does not exist, and is not created.
func leaveTerminationMessage(message string) {
	if message == "" {
		return
	}
	file, err := os.OpenFile(corev1.TerminationMessagePathDefault, os.O_WRONLY|os.O_TRUNC, 0)
	if err == nil {
		_, err = file.WriteString(message)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		klog.V(2).InfoS("No termination message was left", "err", err)
	}
}
