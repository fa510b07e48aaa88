// Package targetconfigcontroller keeps the source ConfigMaps equal to what the inputs render to, and
// owns TargetConfigControllerDegraded. Unready schedulers are reported there too, because the stock
// operator would never clear a new condition.
package targetconfigcontroller

import (
	"context"
	"errors"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/management"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/gather"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

const name = "TargetConfigController"

// cacheLag is how long a write may conflict before that counts as a fault.
const cacheLag = 10 * time.Second

type controller struct {
	inputs     *gather.Gatherer
	operator   v1helpers.OperatorClient
	client     corev1client.ConfigMapInterface
	configMaps corev1listers.ConfigMapNamespaceLister
	pods       corev1listers.PodNamespaceLister
	// conflictingSince is when the last unbroken run of syncs with a conflict began.
	conflictingSince time.Time
	// ignored is the last note about the administrator's configuration, so that each is one event.
	ignored string
}

// New returns the controller.
func New(c *clients.Clients, inputs *gather.Gatherer, recorder events.Recorder) factory.Controller {
	own := c.Namespaces.InformersFor(scheduler.Namespace).Core().V1()
	controller := &controller{
		inputs:     inputs,
		operator:   c.Operator,
		client:     c.Kube.CoreV1().ConfigMaps(scheduler.Namespace),
		configMaps: own.ConfigMaps().Lister().ConfigMaps(scheduler.Namespace),
		pods:       own.Pods().Lister().Pods(scheduler.Namespace),
	}
	return factory.New().
		WithInformers(inputs.Informers()...).
		WithInformers(own.Pods().Informer()).
		WithSync(controller.sync).
		// Certificates expire without an event.
		ResyncEvery(time.Minute).
		ToController(name, recorder)
}

// sync retries a failed request. Bad input is only reported, since nothing changes until someone edits it.
func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	in, state, err := c.inputs.Cached(ctx)
	if err != nil || !management.IsOperatorManaged(in.Operator.Spec.ManagementState) {
		return err
	}
	recheckAfter := func(wait time.Duration) { syncCtx.Queue().AddAfter(syncCtx.QueueKey(), wait) }

	if ignored := scheduler.IgnoredInConfig(in); ignored != c.ignored {
		if c.ignored = ignored; ignored != "" {
			syncCtx.Recorder().Event("ConfigurationFieldsIgnored", ignored)
		}
	}

	var writes []error
	for _, resource := range state.Resources {
		if resource.Kind == revision.ConfigMap && !scheduler.IsOwnSource(resource.ID) && state.Snapshot.Failed[resource.ID] == nil {
			writes = append(writes, c.writeSource(ctx, syncCtx.Recorder(), resource.ID, state.Snapshot.Objects))
		}
	}
	if options.KubeconfigFormat.In(in.Operator.Annotations) == options.YAML {
		writes = append(writes, respellCopies(ctx, c.configMaps, c.client, syncCtx.Recorder())...)
	}
	failed := c.lastingFailures(writes, in.Now, recheckAfter)
	return errors.Join(failed, c.report(ctx, errors.Join(
		scheduler.Faults(in, state.Snapshot),
		unreadySchedulers(in.Operator.Status.NodeStatuses, c.pods, in.Now, recheckAfter),
		failed,
	)))
}

// lastingFailures leaves out the errors that a cache which is behind would explain, so that they do
// not flicker as Degraded. Once they have lasted longer than a cache lags, they count.
func (c *controller) lastingFailures(writes []error, now time.Time, recheckAfter func(time.Duration)) error {
	cacheWasBehind := func(err error) bool {
		return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err)
	}
	if !slices.ContainsFunc(writes, cacheWasBehind) {
		c.conflictingSince = time.Time{}
		return errors.Join(writes...)
	}
	if c.conflictingSince.IsZero() {
		c.conflictingSince = now
	}
	if now.Sub(c.conflictingSince) < cacheLag {
		recheckAfter(2 * time.Second)
		writes = slices.DeleteFunc(writes, cacheWasBehind)
	}
	return errors.Join(writes...)
}

// report always sets reason and message. The stock operator wrote this condition with an update,
// so a field that we left out would keep its last value.
func (c *controller) report(ctx context.Context, problem error) error {
	condition := applyoperatorv1.OperatorCondition().WithType(name + operatorv1.OperatorStatusTypeDegraded).
		WithStatus(operatorv1.ConditionFalse).WithReason("AsExpected").WithMessage("")
	if problem != nil {
		condition.WithStatus(operatorv1.ConditionTrue).WithReason("SynchronizationError").WithMessage(problem.Error())
	}
	return c.operator.ApplyOperatorStatus(ctx, factory.ControllerInstanceName(scheduler.Name, name), applyoperatorv1.OperatorStatus().WithConditions(condition))
}
