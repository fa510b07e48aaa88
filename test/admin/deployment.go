package admin

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// StopOperator returns once the operator has given up its Lease. It runs again when the test ends.
func (a *Admin) StopOperator() {
	a.T.Helper()
	a.T.Cleanup(a.StartOperator)
	a.EditDeployment(func(d *appsv1.Deployment) { d.Spec.Replicas = new(int32(0)) })
	a.Eventually("the operator to stop", func() error {
		lease, err := a.Kube.CoordinationV1().Leases(scheduler.OperatorNamespace).Get(a.Ctx, "openshift-cluster-kube-scheduler-operator-lock", metav1.GetOptions{})
		if err == nil && lease.Spec.HolderIdentity != nil && *lease.Spec.HolderIdentity != "" {
			err = fmt.Errorf("%s still leads", *lease.Spec.HolderIdentity)
		}
		return err
	})
}

// StartOperator returns once the operator has compared what it found.
func (a *Admin) StartOperator() {
	a.T.Helper()
	a.EditDeployment(func(d *appsv1.Deployment) { d.Spec.Replicas = new(int32(1)) })
	a.AwaitComparison()
}

// EditDeployment changes the operator's Deployment. On OpenShift the CVO would undo that.
func (a *Admin) EditDeployment(change func(*appsv1.Deployment)) {
	a.T.Helper()
	deployments := a.Kube.AppsV1().Deployments(scheduler.OperatorNamespace)
	Edit(a, "openshift-kube-scheduler-operator", deployments.Get, deployments.Update, change)
}
