package controlplane

import (
	"context"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/controllercmd"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	libraryrevisions "github.com/openshift/library-go/pkg/operator/revisioncontroller"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

func TestLibraryGoAcceptsOurRevisions(t *testing.T) {
	c := installed(t)
	c.SetLogLevel(operatorv1.Debug)
	c.AwaitChange(2, operand.Pod)
	c.stop()

	if emitted := c.syncLibraryController(); len(emitted) != 0 || len(c.Revisions()) != 2 || c.Latest() != 2 {
		t.Fatalf("the library made revisions %v and the events %v", c.Revisions().Numbers(), emitted)
	}

	// The control: the same controller does make a revision, for a mere respelling.
	c.Rewrite(operand.Kubeconfig, 0, operand.KubeconfigKey, c.AsYAML)
	c.syncLibraryController()
	if latest := c.Latest(); latest != 3 {
		t.Fatalf("after a respelling the library published revision %d", latest)
	}
}

// syncLibraryController runs one sync of library-go's own revision controller, set up as the stock
// operator does it, and returns the reasons of its events.
func (c *cluster) syncLibraryController() (emitted []string) {
	c.t.Helper()
	ctx, cancel := context.WithCancel(c.Ctx)
	defer cancel()
	connected, err := clients.New(&controllercmd.ControllerContext{KubeConfig: c.lab.Config, ProtoKubeConfig: c.lab.Config, Clock: clock.RealClock{}})
	c.Must(err)

	resources := map[revision.Kind][]libraryrevisions.RevisionResource{}
	for _, r := range operand.Resources() {
		resources[r.Kind] = append(resources[r.Kind], libraryrevisions.RevisionResource{Name: r.Name, Optional: r.Optional})
	}
	recorder := events.NewInMemoryRecorder("library", clock.RealClock{})
	controller := libraryrevisions.NewRevisionController(operand.Name, operand.Namespace, resources[revision.ConfigMap], resources[revision.Secret],
		connected.Namespaces.InformersFor(operand.Namespace), connected.Operator, c.Kube.CoreV1(), c.Kube.CoreV1(), recorder, nil, nil)
	connected.Start(ctx.Done())
	cache.WaitForCacheSync(ctx.Done(), connected.Operator.Informer().HasSynced)

	c.Must(controller.Sync(ctx, factory.NewSyncContext("library", recorder)))
	for _, event := range recorder.Events() {
		emitted = append(emitted, event.Reason)
	}
	return emitted
}
