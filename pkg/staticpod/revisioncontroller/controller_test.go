package revisioncontroller

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes/fake"
	clocktesting "k8s.io/utils/clock/testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// These tests use fakes for what a real API server cannot stage: the CRD admits no Unmanaged, and no
// input makes rendering panic. They use another operand, as an importer would. The rest is in test/controlplane.

var etcdPod = revision.ID{Kind: revision.ConfigMap, Name: "etcd-pod"}

func podOf(value string) revision.Objects {
	return revision.Objects{etcdPod: {Data: map[string]string{"pod.yaml": value}}}
}

func fakeConfig(state operatorv1.ManagementState) (Config, *fake.Clientset, *clocktesting.FakeClock) {
	client, clock := fake.NewClientset(), clocktesting.NewFakeClock(time.Now())
	return Config{
		Operand: staticpod.Operand{Name: "etcd", Namespace: "openshift-etcd", Resources: revision.Table{{ID: etcdPod}}},
		Snapshot: func(context.Context, Freshness, revision.State) (revision.Snapshot, error) {
			return revision.Snapshot{Objects: podOf("pod")}, nil
		},
		Clients: &operatorclient.Clients{
			Kube:         client,
			Operator:     v1helpers.NewFakeStaticPodOperatorClient(&operatorv1.StaticPodOperatorSpec{OperatorSpec: operatorv1.OperatorSpec{ManagementState: state}}, &operatorv1.StaticPodOperatorStatus{}, nil, nil),
			Namespaces:   v1helpers.NewKubeInformersForNamespaces(client, "openshift-etcd"),
			ControlPlane: informers.NewSharedInformerFactory(client, 0),
		},
		Waits:    DefaultWaits,
		Recorder: events.NewInMemoryRecorder("test", clock),
		Clock:    clock,
	}, client, clock
}

func TestManagementState(t *testing.T) {
	for state, acts := range map[operatorv1.ManagementState]bool{operatorv1.Managed: true, operatorv1.Force: true, operatorv1.Unmanaged: false, operatorv1.Removed: false} {
		config, client, clock := fakeConfig(state)
		controller := New(t.Context(), config)
		for range 2 {
			if err := controller.Sync(t.Context(), factory.NewSyncContext("test", config.Recorder)); err != nil {
				t.Fatal(err)
			}
			clock.Step(stillFor)
		}
		created := 0
		for _, action := range client.Actions() {
			if action.GetVerb() == "create" {
				created++
			}
		}
		if (created == 2) != acts || (len(client.Actions()) > 0) != acts {
			t.Errorf("%s: %d requests created %d objects", state, len(client.Actions()), created)
		}
	}
}

type reportingOperator struct {
	v1helpers.StaticPodOperatorClient
	reports chan string
}

func (o reportingOperator) ApplyOperatorStatus(_ context.Context, _ string, status *applyoperatorv1.OperatorStatusApplyConfiguration) error {
	condition := status.Conditions[0]
	select {
	case o.reports <- fmt.Sprintf("%s=%s: %s", *condition.Type, *condition.Status, *condition.Message):
	default:
	}
	return nil
}

func TestAPanicShowsAsDegraded(t *testing.T) {
	// As library-go's controller command sets it.
	utilruntime.ReallyCrash = false
	config, _, _ := fakeConfig(operatorv1.Managed)
	config.Snapshot = func(context.Context, Freshness, revision.State) (revision.Snapshot, error) {
		panic("rendering went wrong")
	}
	operator := reportingOperator{config.Clients.Operator, make(chan string, 1)}
	config.Clients.Operator = operator
	controller := New(t.Context(), config)
	config.Clients.Namespaces.Start(t.Context().Done())
	config.Clients.ControlPlane.Start(t.Context().Done())
	go controller.Run(t.Context(), 1)

	if report := <-operator.reports; !strings.HasPrefix(report, "RevisionControllerDegraded=True") || !strings.Contains(report, "rendering went wrong") {
		t.Errorf("the controller reported %q", report)
	}
}

func TestSettling(t *testing.T) {
	start := time.Now()
	var s settling
	for _, step := range []struct {
		at, wait time.Duration
		pod      string
	}{
		{0, time.Second, "a"},
		{600 * time.Millisecond, 400 * time.Millisecond, "a"},
		{900 * time.Millisecond, time.Second, "b"},
		{1900 * time.Millisecond, 0, "b"},
		{9500 * time.Millisecond, 500 * time.Millisecond, "c"},
		{10 * time.Second, 0, "d"},
	} {
		if wait := s.wait(revision.Table{{ID: etcdPod}}, plan{Decision: revision.Decision{Action: revision.Revise, Objects: podOf(step.pod)}}, start.Add(step.at), stillFor); wait != step.wait {
			t.Errorf("at %s the wait is %s, want %s", step.at, wait, step.wait)
		}
	}
}

func TestARespellingDoesNotRestartTheSettling(t *testing.T) {
	table, start := revision.Table{{ID: etcdPod, Rules: map[string]semantic.Rule{"pod.yaml": semantic.Kubeconfig}}}, time.Now()
	var s settling
	s.wait(table, plan{Decision: revision.Decision{Action: revision.Revise, Objects: podOf("current-context: a")}}, start, stillFor)
	if wait := s.wait(table, plan{Decision: revision.Decision{Action: revision.Revise, Objects: podOf(`{"current-context":"a"}`)}}, start.Add(stillFor), stillFor); wait != 0 {
		t.Errorf("the wait is %s", wait)
	}
}

var stillFor = DefaultWaits.Settle
