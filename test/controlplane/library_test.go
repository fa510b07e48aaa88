package controlplane

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/stock"
)

func TestLibraryGoAcceptsOurRevisions(t *testing.T) {
	c := installed(t)
	c.SetLogLevel(operatorv1.Debug)
	c.AwaitChange(2, scheduler.Pod)
	c.stop()

	if emitted, err := stock.SyncRevisions(c.Admin); err != nil || len(emitted) != 0 || len(c.Revisions()) != 2 || c.Latest() != 2 {
		t.Fatalf("the library made revisions %v and the events %v: %v", c.Revisions().Numbers(), emitted, err)
	}

	// The control, which is also the way back to stock: its own sources cost one revision.
	stock.RespellSources(c.Admin)
	stock.Revise(c.Admin)
	if emitted, err := stock.SyncRevisions(c.Admin); err != nil || len(emitted) != 0 {
		t.Errorf("the library went on with %v: %v", emitted, err)
	}
}

// stockConditions are those that the stock operator sets, and so clears after a rollback.
var stockConditions = sets.New(
	"BackingResourceControllerDegraded", "ConfigObservationDegraded", "GuardControllerDegraded", "InstallerControllerDegraded",
	"InstallerPodContainerWaitingDegraded", "InstallerPodNetworkingDegraded", "InstallerPodPendingDegraded",
	"KubeControllerManagerStaticResourcesDegraded", "MissingStaticPodControllerDegraded", "NodeControllerDegraded",
	"NodeInstallerDegraded", "NodeInstallerProgressing", "ResourceSyncControllerDegraded", revisionDegraded,
	"StaticPodsAvailable", "StaticPodsDegraded", targetConfigDegraded, "UnsupportedConfigOverridesUpgradeable",
)

func TestTakeoverIsOneRevisionAndClearsEveryCondition(t *testing.T) {
	c := installed(t)
	c.AwaitNotDegraded()
	c.stop()
	stock.RespellSources(c.Admin)
	stock.Revise(c.Admin)
	// Stock stops in the middle of revision 3.
	_, err := c.ConfigMaps().Create(c.Ctx, &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Name: revision.StatusName(3), Annotations: map[string]string{revision.ReadyAnnotation: "false"}},
		Data:       map[string]string{revision.NumberKey: "3", revision.ReasonKey: "required configmap/config has changed"},
	}, metav1.CreateOptions{})
	c.Must(err)
	stock.LeaveDegraded(c.Admin, slices.DeleteFunc(sets.List(stockConditions), func(name string) bool { return !strings.HasSuffix(name, "Degraded") })...)
	stocks := c.Revisions()[2]

	c.start(lab.OperatorOptions{})
	requireContains(t, c.AwaitChange(3, scheduler.Pod, scheduler.CABundle, scheduler.CertSyncerKubeconfig), stock.Image+" -> "+lab.OperatorImage)
	if _, record := c.Why(3); len(record.Causes) != 1 || !strings.HasPrefix(record.Causes[0].Object, "deployment/") {
		t.Errorf("the takeover has the causes %v", record.Causes)
	}
	c.RequireQuiet(3)
	c.AwaitNotDegraded()
	if condition := c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionFalse); condition.Reason != "AsExpected" || condition.Message != "" {
		t.Errorf("stock's words are left in %+v", condition)
	}
	if after := c.Revisions()[2]; !reflect.DeepEqual(after.Copies, stocks.Copies) || after.Status.ResourceVersion != stocks.Status.ResourceVersion {
		t.Error("stock's revision was changed")
	}
	ours := sets.New[string]()
	for _, condition := range c.Operator().Status.Conditions {
		ours.Insert(condition.Type)
	}
	if !ours.Equal(stockConditions) {
		t.Errorf("the conditions differ from stock's by %v", sets.List(ours.SymmetricDifference(stockConditions)))
	}
}
