// Command greeter is a whole operator for a made-up static pod, to show how to use pkg/staticpod.
//
// The pod prints the greeting in the ConfigMap greeter/settings. A new greeting makes a revision, and
// another spelling of the same JSON makes none. Settings without a greeting crash the pod, so they are taken back.
//
// Apply manifests.yaml. Then run `greeter operator --namespace greeter`, with OPERATOR_IMAGE set to an
// image that has this program and bash. test/greeter does that on the lab.
package main

import (
	"context"
	_ "embed"
	"os"
	"strings"

	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/operator/staticpod/prune"
	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/component-base/cli"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/controllers"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/installer"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
)

var (
	pod      = revision.ID{Kind: revision.ConfigMap, Name: "greeter-pod"}
	settings = revision.ID{Kind: revision.ConfigMap, Name: "settings"}

	operand = staticpod.Operand{
		Name: "greeter", Namespace: "greeter", PodName: "greeter", Container: "hello",
		Operator: schema.GroupVersionKind{Group: "example.test", Version: "v1", Kind: "Greeter"},
		Resources: revision.Table{
			{ID: pod, Rules: map[string]semantic.Rule{staticpod.PodKey: semantic.Pod}},
			{ID: settings, Rules: map[string]semantic.Rule{"settings.json": semantic.JSON}},
		},
	}

	//go:embed pod.yaml
	podTemplate string
)

func main() {
	config := controllercmd.NewControllerCommandConfig("greeter-operator", version.Info{}, runOperator, clock.RealClock{})
	config.DisableServing = true
	operator := config.NewCommand()
	operator.Use = "operator"

	root := &cobra.Command{Use: "greeter"}
	root.AddCommand(operator, installer.NewCommand(operand), prune.NewPrune())
	os.Exit(cli.Run(root))
}

func runOperator(ctx context.Context, cc *controllercmd.ControllerContext) error {
	clients, err := operatorclient.New(operand, cc.KubeConfig, cc.Clock)
	if err != nil {
		return err
	}
	clients.Run(ctx, controllers.New(ctx, controllers.Config{
		Program: "greeter",
		Config: revisioncontroller.Config{
			// The input lies in the operand's namespace. For one elsewhere, also set SnapshotInformers.
			Operand: operand, Clients: clients, Snapshot: render(clients), Recorder: cc.EventRecorder, Clock: cc.Clock,
		},
	})...)
	return nil
}

// render says what the next revision should hold. The controller asks for a live read before it writes one.
func render(clients *operatorclient.Clients) revisioncontroller.SnapshotFunc {
	cached := clients.Namespaces.ConfigMapLister().ConfigMaps(operand.Namespace)
	live := clients.Kube.CoreV1().ConfigMaps(operand.Namespace)
	return func(ctx context.Context, freshness revisioncontroller.Freshness, _ revision.State) (revision.Snapshot, error) {
		input, err := cached.Get(settings.Name)
		if freshness == revisioncontroller.Live {
			input, err = live.Get(ctx, settings.Name, metav1.GetOptions{})
		}
		if err != nil {
			return revision.Snapshot{}, err
		}
		manifest := strings.ReplaceAll(podTemplate, "$IMAGE", os.Getenv("OPERATOR_IMAGE"))
		return revision.Snapshot{Objects: revision.Objects{
			pod:      {Data: map[string]string{staticpod.PodKey: manifest}},
			settings: {Data: input.Data},
		}}, nil
	}
}
