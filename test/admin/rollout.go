package admin

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	configv1 "github.com/openshift/api/config/v1"
	"github.com/openshift/library-go/pkg/config/clusteroperator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// ClusterOperator returns the operator's report to the rest of OpenShift.
func (a *Admin) ClusterOperator() *configv1.ClusterOperator {
	a.T.Helper()
	clusterOperator, err := a.Configs.ConfigV1().ClusterOperators().Get(a.Ctx, scheduler.Name, metav1.GetOptions{})
	a.Must(err)
	return clusterOperator
}

// AwaitRollout waits until every node runs the latest revision and the ClusterOperator is Available,
// not Progressing and not Degraded. It returns that revision. It needs a cluster with nodes.
func (a *Admin) AwaitRollout() (latest int32) {
	a.T.Helper()
	a.Eventually("every node to run the latest revision", func() error {
		operator, err := a.Operators.OperatorV1().KubeSchedulers().Get(a.Ctx, scheduler.Singleton, metav1.GetOptions{})
		if err != nil {
			return err
		}
		status := operator.Status
		latest = status.LatestAvailableRevision
		if latest == 0 || len(status.NodeStatuses) == 0 {
			return fmt.Errorf("nothing is installed yet; degraded: %q", degraded(status.Conditions))
		}
		for _, node := range status.NodeStatuses {
			if node.CurrentRevision != latest {
				return fmt.Errorf("%s runs %d of %d; degraded: %q", node.NodeName, node.CurrentRevision, latest, degraded(status.Conditions))
			}
		}
		if faults := degraded(status.Conditions); len(faults) > 0 {
			return fmt.Errorf("degraded: %q", faults)
		}
		return unhealthy(a.ClusterOperator())
	})
	return latest
}

// AwaitNodes waits until every node runs revision n, whatever is held back meanwhile. No node may take it back.
func (a *Admin) AwaitNodes(n int32) {
	a.T.Helper()
	a.AwaitRevision(n)
	a.Eventually(fmt.Sprint("every node to run revision ", n), func() error {
		if failure := a.Revisions()[n].Failure(); failure != nil {
			a.T.Fatalf("revision %d was %s", n, failure)
		}
		for _, node := range a.Operator().Status.NodeStatuses {
			if node.CurrentRevision != n {
				return fmt.Errorf("there is %+v", node)
			}
		}
		return nil
	})
}

func unhealthy(clusterOperator *configv1.ClusterOperator) error {
	conditions := clusterOperator.Status.Conditions
	if v1helpers.IsStatusConditionTrue(conditions, configv1.OperatorAvailable) &&
		v1helpers.IsStatusConditionFalse(conditions, configv1.OperatorProgressing) &&
		v1helpers.IsStatusConditionFalse(conditions, configv1.OperatorDegraded) {
		return nil
	}
	return fmt.Errorf("the ClusterOperator reports %+v", conditions)
}

// WatchForRollout returns a check that fails if, since this call, an installer pod was created or
// the ClusterOperator was ever anything but Available, not Progressing and not Degraded.
func (a *Admin) WatchForRollout() (requireNone func()) {
	a.T.Helper()
	requireNoInstaller := a.WatchForInstallers()
	watch, err := a.Configs.ConfigV1().ClusterOperators().Watch(a.Ctx, metav1.ListOptions{
		FieldSelector: "metadata.name=" + scheduler.Name, ResourceVersion: "0",
	})
	a.Must(err)
	a.T.Cleanup(watch.Stop)
	var mu sync.Mutex
	var seen error
	note := func(err error) {
		mu.Lock()
		defer mu.Unlock()
		seen = errors.Join(seen, err)
	}
	go func() {
		for event := range watch.ResultChan() {
			if clusterOperator, ok := event.Object.(*configv1.ClusterOperator); ok {
				note(unhealthy(clusterOperator))
			}
		}
		note(errors.New("the watch on the ClusterOperator ended early"))
	}()

	return func() {
		a.T.Helper()
		requireNoInstaller()
		note(unhealthy(a.ClusterOperator()))
		mu.Lock()
		defer mu.Unlock()
		a.Must(seen)
	}
}

// WatchForInstallers returns a check that fails if an installer pod was created since this call.
func (a *Admin) WatchForInstallers() (requireNone func()) {
	a.T.Helper()
	before := a.installerPods()
	return func() {
		a.T.Helper()
		if slices.ContainsFunc(a.installerPods(), func(uid types.UID) bool { return !slices.Contains(before, uid) }) {
			a.T.Fatalf("an installer pod was created")
		}
	}
}

func (a *Admin) installerPods() []types.UID {
	a.T.Helper()
	var uids []types.UID
	for _, pod := range a.Pods("app=installer") {
		uids = append(uids, pod.UID)
	}
	return uids
}

// Pods returns the pods of the operand's namespace that match a label selector.
func (a *Admin) Pods(selector string) []corev1.Pod {
	a.T.Helper()
	pods, err := a.Kube.CoreV1().Pods(scheduler.Namespace).List(a.Ctx, metav1.ListOptions{LabelSelector: selector})
	a.Must(err)
	return pods.Items
}
