package trial

import (
	"context"
	"fmt"
	"slices"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apiserver/pkg/authentication/user"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// minRenewDeadline is far below any deadline that is meant. A shorter one is a slip, such as 107ms for 107s.
const minRenewDeadline = time.Second

// newFault checks, without running anything, what a trial has to alter. It returns "" unless the
// candidate has a fault that the running revision has not.
func (r *Runner) newFault(ctx context.Context, c staticpod.Candidate) (string, error) {
	fault, err := r.fault(ctx, c.Number, c.Objects)
	if fault == "" || err != nil {
		return "", err
	}
	if old, err := r.fault(ctx, c.Number, c.Running); old == fault || err != nil {
		return "", err
	}
	return fault, nil
}

func (r *Runner) fault(ctx context.Context, number int32, objects revision.Objects) (string, error) {
	s, err := readSetup(objects, number, "node")
	if err != nil {
		return err.Error(), nil
	}
	settings, ok := s.settings()
	isDefault := func(p schedulerv1.KubeSchedulerProfile) bool {
		return ptr.Deref(p.SchedulerName, corev1.DefaultSchedulerName) == corev1.DefaultSchedulerName
	}
	switch probe := s.container().ReadinessProbe; {
	case !ok:
		return "", nil
	case probe != nil && probe.HTTPGet != nil && probe.HTTPGet.Port.IntValue() != settings.securePort:
		return fmt.Sprintf("it would never be ready, because secure-port is %d and the probes use %s", settings.securePort, probe.HTTPGet.Port.String()), nil
	case settings.configPath != configPath:
		// The rest depends on a file that only the nodes have.
		return "", nil
	case len(s.config.Profiles) > 0 && !slices.ContainsFunc(s.config.Profiles, isDefault):
		return "it would bind no ordinary pod, because no profile is named " + corev1.DefaultSchedulerName, nil
	case settings.lease.needed:
		return r.whyCannotLead(ctx, settings.lease)
	default:
		return "", nil
	}
}

// whyCannotLead returns "" if nothing is known to be in the way. A scheduler is ready even if it can
// never get or keep its Lease.
func (r *Runner) whyCannotLead(ctx context.Context, l lease) (string, error) {
	if l.renewDeadline < minRenewDeadline {
		return fmt.Sprintf("it could not keep its Lease, because leader-elect-renew-deadline is under %s", minRenewDeadline), nil
	}
	for _, verb := range []string{"get", "update"} {
		var review *authorizationv1.SubjectAccessReview
		err := r.watcher.RetryTransient(ctx, func() (err error) {
			review, err = r.kube.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{
				Spec: authorizationv1.SubjectAccessReviewSpec{
					User: user.KubeScheduler, Groups: []string{user.AllAuthenticated},
					ResourceAttributes: &authorizationv1.ResourceAttributes{
						Verb: verb, Group: coordinationv1.GroupName, Resource: "leases", Namespace: l.namespace, Name: l.name,
					},
				},
			}, metav1.CreateOptions{})
			return err
		})
		if err == nil && !review.Status.Allowed {
			return fmt.Sprintf("it could never lead, because %s may not %s Lease %s", user.KubeScheduler, verb, l), nil
		}
	}
	if len(validation.IsDNS1123Label(l.namespace)) > 0 || apierrors.IsNotFound(r.watcher.RetryTransient(ctx, func() error {
		_, err := r.kube.CoreV1().Namespaces().Get(ctx, l.namespace, metav1.GetOptions{})
		return err
	})) {
		return fmt.Sprintf("it could never lead, because the namespace of Lease %s does not exist", l), nil
	}
	return "", ctx.Err()
}
