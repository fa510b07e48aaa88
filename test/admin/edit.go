package admin

import (
	"context"
	"fmt"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Edit reads, changes and writes an object, again if someone else wrote in between.
func Edit[T any](a *Admin, name string,
	get func(context.Context, string, metav1.GetOptions) (*T, error),
	update func(context.Context, *T, metav1.UpdateOptions) (*T, error),
	change func(*T),
) {
	a.T.Helper()
	a.Must(retry.RetryOnConflict(wait.Backoff{Steps: 100, Duration: retry.DefaultRetry.Duration}, func() error {
		object, err := get(a.Ctx, name, metav1.GetOptions{})
		if err != nil {
			return err
		}
		change(object)
		_, err = update(a.Ctx, object, metav1.UpdateOptions{})
		return err
	}))
}

// EditOperator changes KubeScheduler/cluster.
func (a *Admin) EditOperator(change func(*operatorv1.KubeScheduler)) {
	a.T.Helper()
	client := a.Operators.OperatorV1().KubeSchedulers()
	Edit(a, scheduler.Singleton, client.Get, client.Update, change)
}

// SetLogLevel makes a real change to the pod.
func (a *Admin) SetLogLevel(level operatorv1.LogLevel) {
	a.T.Helper()
	a.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.LogLevel = level })
}

// Redeploy makes a real change to the pod's ConfigMap, for each new reason.
func (a *Admin) Redeploy(reason string) {
	a.T.Helper()
	a.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.ForceRedeploymentReason = reason })
}

// SetOverride makes this the only override of the scheduler's flags. An empty name removes them all.
func (a *Admin) SetOverride(name, value string) {
	a.T.Helper()
	a.EditOperator(func(o *operatorv1.KubeScheduler) {
		o.Spec.UnsupportedConfigOverrides.Raw = nil
		if name != "" {
			o.Spec.UnsupportedConfigOverrides.Raw = fmt.Appendf(nil, `{"arguments":{%q:%q}}`, name, value)
		}
	})
}

// SetOption sets one of the operator's options, or removes it if value is empty.
func (a *Admin) SetOption(name options.Name, value options.Value) {
	a.T.Helper()
	a.EditOperator(func(o *operatorv1.KubeScheduler) {
		metav1.SetMetaDataAnnotation(&o.ObjectMeta, name.Annotation(), string(value))
		if value == "" {
			delete(o.Annotations, name.Annotation())
		}
	})
}

// EditScheduler changes the spec of Scheduler/cluster.
func (a *Admin) EditScheduler(change func(*configv1.SchedulerSpec)) {
	a.T.Helper()
	client := a.Configs.ConfigV1().Schedulers()
	Edit(a, scheduler.Singleton, client.Get, client.Update, func(s *configv1.Scheduler) { change(&s.Spec) })
}

// SetCustomConfig writes the administrator's own configuration of the scheduler. An empty one deletes its ConfigMap.
func (a *Admin) SetCustomConfig(text string) {
	a.T.Helper()
	ref := scheduler.CustomConfigRef
	client := a.Kube.CoreV1().ConfigMaps(ref.Namespace)
	if text == "" {
		if err := client.Delete(a.Ctx, ref.Name, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
			a.Must(err)
		}
		return
	}
	cm := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: ref.Name}, Data: map[string]string{scheduler.ConfigKey: text}}
	_, err := client.Update(a.Ctx, cm, metav1.UpdateOptions{})
	if apierrors.IsNotFound(err) {
		_, err = client.Create(a.Ctx, cm, metav1.CreateOptions{})
	}
	a.Must(err)
}

// EditInfrastructure changes the status of Infrastructure/cluster.
func (a *Admin) EditInfrastructure(change func(*configv1.InfrastructureStatus)) {
	a.T.Helper()
	client := a.Configs.ConfigV1().Infrastructures()
	Edit(a, scheduler.Singleton, client.Get, client.UpdateStatus, func(i *configv1.Infrastructure) { change(&i.Status) })
}

// SetURL changes the internal API URL.
func (a *Admin) SetURL(url string) {
	a.T.Helper()
	a.EditInfrastructure(func(s *configv1.InfrastructureStatus) { s.APIServerInternalURL = url })
}

// EditConfigMap changes a ConfigMap in any namespace.
func (a *Admin) EditConfigMap(namespace, name string, change func(*corev1.ConfigMap)) {
	a.T.Helper()
	client := a.Kube.CoreV1().ConfigMaps(namespace)
	Edit(a, name, client.Get, client.Update, change)
}

// EditSecret changes a Secret in any namespace.
func (a *Admin) EditSecret(namespace, name string, change func(*corev1.Secret)) {
	a.T.Helper()
	client := a.Kube.CoreV1().Secrets(namespace)
	Edit(a, name, client.Get, client.Update, change)
}

// Rewrite replaces one value of a source (n is 0) or of revision n's copy, and returns the old
// value. It fails if the bytes stay the same, since the test would then show nothing.
func (a *Admin) Rewrite(id revision.ID, n int32, key string, rewrite func(string) string) (old string) {
	a.T.Helper()
	old = a.Value(id, n, key)
	value := rewrite(old)
	if value == old {
		a.T.Fatalf("the edit to %s of %s/%s changes no byte", key, id.Kind, nameOf(id, n))
	}
	a.SetValue(id, n, key, value)
	return old
}

// SetValue sets one value of a source (n is 0) or of revision n's copy.
func (a *Admin) SetValue(id revision.ID, n int32, key, value string) {
	a.T.Helper()
	if id.Kind == revision.Secret {
		a.EditSecret(scheduler.Namespace, nameOf(id, n), func(s *corev1.Secret) { s.Data[key] = []byte(value) })
	} else {
		a.EditConfigMap(scheduler.Namespace, nameOf(id, n), func(cm *corev1.ConfigMap) { cm.Data[key] = value })
	}
}

// ReplaceValue is SetValue, unless the object is gone or no longer holds the expected value. So a
// clean-up does not write over a certificate that was renewed meanwhile.
func (a *Admin) ReplaceValue(id revision.ID, n int32, key, expected, value string) {
	a.T.Helper()
	current, err := a.value(id, n, key)
	if apierrors.IsNotFound(err) {
		return
	}
	a.Must(err)
	if current == expected {
		a.SetValue(id, n, key, value)
	}
}

// Delete deletes a source (n is 0) or revision n's copy.
func (a *Admin) Delete(id revision.ID, n int32) {
	a.T.Helper()
	remove := a.ConfigMaps().Delete
	if id.Kind == revision.Secret {
		remove = a.Secrets().Delete
	}
	a.Must(remove(a.Ctx, nameOf(id, n), metav1.DeleteOptions{}))
}

func nameOf(id revision.ID, n int32) string {
	if n == 0 {
		return id.Name
	}
	return id.CopyName(n)
}
