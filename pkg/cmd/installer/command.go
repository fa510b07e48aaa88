// Package installer is the `installer` command.
package installer

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	operatorclient "github.com/openshift/client-go/operator/clientset/versioned/typed/operator/v1"
	"github.com/openshift/library-go/pkg/config/client"
	"github.com/openshift/library-go/pkg/operator/staticpod/installerpod"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/installer"
)

// NewCommand returns the command. It has library-go's flags, since library-go's controller passes them.
func NewCommand() *cobra.Command {
	flags := installerpod.NewInstallOptions()
	cmd := &cobra.Command{
		Use:   "installer",
		Short: "Install a revision on this node, and take it back if it fails",
		RunE: func(cmd *cobra.Command, _ []string) error {
			ctx, stop := signal.NotifyContext(cmd.Context(), syscall.SIGTERM, os.Interrupt)
			defer stop()
			report, err := run(ctx, flags)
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

func run(ctx context.Context, flags *installerpod.InstallOptions) (report string, err error) {
	config, err := client.GetKubeConfigOrInClusterConfig(flags.KubeConfig, nil)
	if err != nil {
		return "", err
	}
	// The installer paces its own requests. The timeout is library-go's.
	config.QPS, config.Timeout = -1, 14*time.Second
	connection, err := rest.HTTPClientFor(config)
	if err != nil {
		return "", err
	}
	operators, err := operatorclient.NewForConfigAndClient(config, connection)
	if err != nil {
		return "", err
	}
	config.ContentType = runtime.ContentTypeProtobuf
	if flags.KubeClient, err = kubernetes.NewForConfigAndClient(config, connection); err != nil {
		return "", err
	}
	flags.NodeName = os.Getenv("NODE_NAME")
	if err := flags.Validate(); err != nil {
		return "", err
	}
	return installer.Run(ctx, flags, operators.KubeSchedulers(), os.Getenv("POD_NAME"))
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
