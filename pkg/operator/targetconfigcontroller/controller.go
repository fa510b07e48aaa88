// Package targetconfigcontroller gathers the operand's inputs, renders them, and keeps the source
// ConfigMaps equal to the result. It reports each resource that cannot be rendered, and each
// scheduler that does not become ready with what was.
package targetconfigcontroller

import (
	"context"
	"errors"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/management"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

const name = "TargetConfigController"

type controller struct {
	inputs     *Gatherer
	operator   v1helpers.OperatorClient
	configMaps corev1client.ConfigMapsGetter
	pods       corev1listers.PodNamespaceLister
}

// New returns the controller.
func New(c *clients.Clients, inputs *Gatherer, recorder events.Recorder) factory.Controller {
	pods := c.Namespaces.InformersFor(operand.Namespace).Core().V1().Pods()
	controller := &controller{
		pods:       pods.Lister().Pods(operand.Namespace),
		inputs:     inputs,
		operator:   c.Operator,
		configMaps: v1helpers.CachedConfigMapGetter(c.Kube.CoreV1(), c.Namespaces),
	}
	return factory.New().
		WithInformers(inputs.Informers()...).
		WithInformers(pods.Informer()).
		WithSync(controller.sync).
		// Certificates expire without an event.
		ResyncEvery(time.Minute).
		ToController(name, recorder)
}

// sync retries a failed request. Bad input is only reported: it takes an event to mend it.
func (c *controller) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	in, err := c.inputs.gather(ctx, false)
	if err != nil {
		return err
	}
	if !management.IsOperatorManaged(in.Operator.Spec.ManagementState) {
		return nil
	}

	if in.Latest, err = c.inputs.newestConfigMaps(in.Operator.Status.LatestAvailableRevision); err != nil {
		return err
	}
	snapshot := operand.Render(in)
	badInput := []error{operand.UnmetOptions(in)}
	var failedWrites []error
	for _, resource := range operand.Resources() {
		if err := snapshot.Failed[resource.ID]; err != nil {
			badInput = append(badInput, fmt.Errorf("%s stays as it was: %w", resource.ID, err))
		} else if resource.Kind == revision.ConfigMap {
			failedWrites = append(failedWrites, c.apply(ctx, syncCtx.Recorder(), resource.ID, snapshot.Objects))
		}
	}
	if options.KubeconfigFormat.In(in.Operator.Annotations) == options.YAML {
		failedWrites = append(failedWrites, c.respellCopies(ctx, syncCtx.Recorder()))
	}
	badInput = append(badInput, c.unreadySchedulers(syncCtx, in))
	failed := errors.Join(failedWrites...)
	return errors.Join(failed, c.report(ctx, errors.Join(append(badInput, failed)...)))
}

// apply makes a source equal the rendered bytes, or deletes one that is no longer wanted.
func (c *controller) apply(ctx context.Context, recorder events.Recorder, id revision.ID, objects revision.Objects) error {
	content, wanted := objects[id]
	source := &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: operand.Namespace, Name: id.Name, Annotations: content.Annotations},
		Data:       content.Data,
	}
	var err error
	if wanted {
		_, _, err = resourceapply.ApplyConfigMap(ctx, c.configMaps, recorder, source)
	} else if _, err = c.configMaps.ConfigMaps(operand.Namespace).Get(ctx, id.Name, metav1.GetOptions{}); err == nil {
		_, _, err = resourceapply.DeleteConfigMap(ctx, c.configMaps, recorder, source)
	}
	if err == nil || cacheWasBehind(err) {
		return nil
	}
	return fmt.Errorf("writing %s: %w", id, err)
}

// cacheWasBehind finds errors that must not flicker as Degraded: the cache's next event brings another sync.
func cacheWasBehind(err error) bool {
	return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) || apierrors.IsNotFound(err)
}

// report always sets reason and message. The stock operator wrote this condition with an update,
// so a field that we left out would keep its last value.
func (c *controller) report(ctx context.Context, problem error) error {
	condition := applyoperatorv1.OperatorCondition().WithType(name + operatorv1.OperatorStatusTypeDegraded).
		WithStatus(operatorv1.ConditionFalse).WithReason("AsExpected").WithMessage("")
	if problem != nil {
		condition.WithStatus(operatorv1.ConditionTrue).WithReason("SynchronizationError").WithMessage(problem.Error())
	}
	return c.operator.ApplyOperatorStatus(ctx, factory.ControllerInstanceName(operand.Name, name), applyoperatorv1.OperatorStatus().WithConditions(condition))
}
