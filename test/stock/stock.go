// Package stock stages what the stock operator leaves on a cluster, with the same library code.
package stock

import (
	"context"
	"errors"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	libraryrevisions "github.com/openshift/library-go/pkg/operator/revisioncontroller"
	"github.com/openshift/library-go/pkg/operator/staticpod/controller/installer"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// Image stands for the stock operator's image.
const Image = "localhost/stock-operator:lab"

var (
	revisionConfigMaps = revisioncontroller.LibraryResources(scheduler.Resources(), revision.ConfigMap)
	revisionSecrets    = revisioncontroller.LibraryResources(scheduler.Resources(), revision.Secret)
)

// SyncRevisions runs one sync of library-go's own revision controller, set up as the stock operator
// does it. It returns the reasons of the events, and the error that it reported as Degraded.
func SyncRevisions(a *admin.Admin) (emitted []string, degraded error) {
	a.T.Helper()
	ctx, cancel := context.WithCancel(a.Ctx)
	defer cancel()
	connected, err := clients.New(a.Config, clock.RealClock{})
	a.Must(err)

	recorder := events.NewInMemoryRecorder("stock", clock.RealClock{})
	controller := libraryrevisions.NewRevisionController(scheduler.Name, scheduler.Namespace, revisionConfigMaps, revisionSecrets,
		connected.Namespaces.InformersFor(scheduler.Namespace), connected.Operator, a.Kube.CoreV1(), a.Kube.CoreV1(), recorder, nil, nil)
	connected.Start(ctx.Done())
	cache.WaitForCacheSync(ctx.Done(), connected.Operator.Informer().HasSynced)

	degraded = controller.Sync(ctx, factory.NewSyncContext("stock", recorder))
	for _, event := range recorder.Events() {
		emitted = append(emitted, event.Reason)
	}
	return emitted, degraded
}

// StartInstaller runs library-go's installer controller until it has created the installer pod of the
// latest revision, which runs library-go's installer. Our operator must be stopped.
func StartInstaller(a *admin.Admin) {
	a.T.Helper()
	ctx, cancel := context.WithCancel(a.Ctx)
	defer cancel()
	connected, err := clients.New(a.Config, clock.RealClock{})
	a.Must(err)
	core, recorder, created := a.Kube.CoreV1(), events.NewInMemoryRecorder("stock", clock.RealClock{}), false
	controller := installer.NewInstallerController(scheduler.Name, scheduler.Namespace, scheduler.StaticPodName,
		revisionConfigMaps, revisionSecrets, []string{lab.StockInstaller},
		connected.Namespaces.InformersFor(scheduler.Namespace), connected.Operator, core, core, core, recorder).
		WithInstallerPodMutationFn(func(pod *corev1.Pod, _ string, _ *operatorv1.StaticPodOperatorSpec, _ int32) error {
			pod.Spec.Containers[0].Image, created = lab.OperatorImage, true
			return nil
		})
	connected.Start(ctx.Done())
	a.Eventually("library-go's controller to start an installer", func() error {
		if err := controller.Sync(ctx, factory.NewSyncContext("stock", recorder)); err != nil || created {
			return err
		}
		return errors.New("it has not")
	})
}

// Revise has the library's controller make a revision of the sources, and fails if it makes none.
func Revise(a *admin.Admin) {
	a.T.Helper()
	before := a.Latest()
	if _, err := SyncRevisions(a); err != nil || a.Latest() != before+1 {
		a.T.Fatalf("library-go's controller went from revision %d to %d: %v", before, a.Latest(), err)
	}
}

// RespellSources makes the sources as the stock operator renders them: YAML kubeconfigs, sidecars that
// trust the token's ca.crt, a bundle with the ingress CA, a config with zero values, and a pod with its
// own image and probe. Our operator must be stopped.
func RespellSources(a *admin.Admin) {
	a.T.Helper()
	a.Rewrite(scheduler.Kubeconfig, 0, scheduler.KubeconfigKey, a.AsYAML)
	a.Rewrite(scheduler.CertSyncerKubeconfig, 0, scheduler.KubeconfigKey, func(kubeconfig string) string {
		return a.AsYAML(strings.Replace(kubeconfig, "configmaps/serviceaccount-ca/ca-bundle.crt", "secrets/localhost-recovery-client-token/ca.crt", 1))
	})
	bundle := a.Bundle(scheduler.ServerCAName) + a.Bundle(scheduler.IngressCAName)
	a.EditConfigMap(scheduler.Namespace, scheduler.CABundle.Name, func(cm *corev1.ConfigMap) {
		cm.Annotations, cm.Data[scheduler.CABundleKey] = nil, bundle
	})
	a.Rewrite(scheduler.Config, 0, scheduler.ConfigKey, func(config string) string {
		return strings.Replace(config, `"clientConnection":{`, `"clientConnection":{"acceptContentTypes":"","burst":0,"contentType":"","qps":0,`, 1) + "\n"
	})
	a.Rewrite(scheduler.Pod, 0, scheduler.PodKey, func(pod string) string {
		return strings.NewReplacer(lab.NextOperatorImage, Image, lab.OperatorImage, Image, `"readyz"`, `"healthz"`).Replace(pod) + "\n"
	})
}

// LeaveDegraded sets conditions with an update under stock's field manager. That is how stock writes
// TargetConfigControllerDegraded, and is the harder case for the others.
func LeaveDegraded(a *admin.Admin, conditions ...string) {
	a.T.Helper()
	client := a.Operators.OperatorV1().KubeSchedulers()
	update := func(ctx context.Context, o *operatorv1.KubeScheduler, _ metav1.UpdateOptions) (*operatorv1.KubeScheduler, error) {
		return client.UpdateStatus(ctx, o, metav1.UpdateOptions{FieldManager: "stock"})
	}
	admin.Edit(a, scheduler.Singleton, client.Get, update, func(o *operatorv1.KubeScheduler) {
		for _, name := range conditions {
			v1helpers.SetOperatorCondition(&o.Status.Conditions, operatorv1.OperatorCondition{
				Type: name, Status: operatorv1.ConditionTrue, Reason: "SynchronizationError", Message: "left by stock",
			})
		}
	})
}

// HoldLease makes it look as if the stock operator led. Our operator must be stopped, and its Lease gone.
func HoldLease(a *admin.Admin) {
	a.T.Helper()
	_, err := a.Kube.CoordinationV1().Leases(scheduler.OperatorNamespace).Create(a.Ctx, &coordinationv1.Lease{
		ObjectMeta: metav1.ObjectMeta{Name: "openshift-cluster-kube-scheduler-operator-lock"},
		Spec:       coordinationv1.LeaseSpec{HolderIdentity: new("stock"), RenewTime: new(metav1.NowMicro()), LeaseDurationSeconds: new(int32(137))},
	}, metav1.CreateOptions{})
	a.Must(err)
}
