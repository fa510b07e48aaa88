// Package certrecovery is the client-cert-recovery option: when no usable client certificate is
// left, it asks for one by CertificateSigningRequest. An administrator approves it; we never do.
// It runs in a sidecar, because the operator's own pod may need a scheduler.
package certrecovery

import (
	"context"
	"errors"
	"time"

	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/management"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certificatesv1listers "k8s.io/client-go/listers/certificates/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operator/clients"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

type controller struct {
	*clients.Clients
	clock    clock.PassiveClock
	recorder events.Recorder
	states   corev1listers.SecretNamespaceLister
	requests certificatesv1listers.CertificateSigningRequestLister
}

// New returns the controller.
func New(c *clients.Clients, recorder events.Recorder, clock clock.PassiveClock) factory.Controller {
	states := c.Named(scheduler.Namespace, stateName).Core().V1().Secrets()
	requests := c.Named("", requestName).Certificates().V1().CertificateSigningRequests()
	controller := &controller{Clients: c, clock: clock, recorder: recorder, states: states.Lister().Secrets(scheduler.Namespace), requests: requests.Lister()}
	return factory.New().
		WithInformers(c.Operator.Informer(), states.Informer(), requests.Informer(),
			c.Namespaces.InformersFor(scheduler.Namespace).Core().V1().Secrets().Informer(),
			c.Namespaces.InformersFor(scheduler.ManagedConfigNamespace).Core().V1().Secrets().Informer()).
		WithSync(controller.sync).
		// Certificates expire without an event.
		ResyncEvery(time.Minute).
		ToController("ClientCertRecovery", recorder)
}

// ProtectsCopy reports whether the resource syncs must leave our copy of the client certificate
// alone: while the option is on and the upstream one is unusable.
func ProtectsCopy(c *clients.Clients, now time.Time) (bool, error) {
	operator, err := c.CachedOperator()
	if err != nil {
		return false, err
	}
	return scheduler.RecoveryIsOn(operator.Annotations, operator.Status.Conditions) && !upstreamUsable(c, now), nil
}

func upstreamUsable(c *clients.Clients, now time.Time) bool {
	upstream, _ := c.Namespaces.SecretLister().Secrets(scheduler.ManagedConfigNamespace).Get(scheduler.ClientCertName)
	return usable(upstream, now)
}

func (c *controller) sync(ctx context.Context, _ factory.SyncContext) error {
	operator, err := c.CachedOperator()
	if err != nil || !management.IsOperatorManaged(operator.Spec.ManagementState) {
		return err
	}
	// An apply without the condition removes it. It is skipped when it would change nothing.
	status := applyoperatorv1.OperatorStatus()
	switch {
	case !scheduler.RecoveryIsOn(operator.Annotations, operator.Status.Conditions):
		err = c.forgetCached(ctx)
		if v1helpers.FindOperatorCondition(operator.Status.Conditions, scheduler.RecoveryCondition) == nil {
			return err
		}
	case upstreamUsable(c.Clients, c.clock.Now()):
		err = c.forgetCached(ctx)
		status.WithConditions(answer{reason: notNeeded}.condition())
	default:
		var now answer
		now, err = c.recover(ctx)
		if now.reason == "" {
			return err
		}
		status.WithConditions(now.condition())
	}
	return errors.Join(err, c.Operator.ApplyOperatorStatus(ctx, factory.ControllerInstanceName(scheduler.Name, "ClientCertRecovery"), status))
}

func (c *controller) forgetCached(ctx context.Context) error {
	state, _ := c.states.Get(stateName)
	request, _ := c.requests.Get(requestName)
	return c.forget(ctx, state, request)
}

// forget deletes the request and the state Secret, if they exist. The request goes first: an unapproved one fails
// lifecycle-agent's health check.
func (c *controller) forget(ctx context.Context, state *corev1.Secret, request *certificatesv1.CertificateSigningRequest) error {
	var err error
	if request != nil {
		err = c.Kube.CertificatesV1().CertificateSigningRequests().Delete(ctx, requestName, *metav1.NewPreconditionDeleteOptions(string(request.UID)))
	}
	if state != nil && (err == nil || apierrors.IsNotFound(err)) {
		err = c.Kube.CoreV1().Secrets(scheduler.Namespace).Delete(ctx, stateName, *metav1.NewPreconditionDeleteOptions(string(state.UID)))
	}
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
