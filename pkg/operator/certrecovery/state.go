package certrecovery

import (
	"fmt"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

const (
	// requestName is fixed, so that there is never a second request, nor one that we have lost track of.
	requestName = "openshift-kube-scheduler-client-recovery"

	// stateName is the Secret that holds the pending key, and then the final answer in its place.
	stateName       = "client-cert-recovery"
	pendingKeyField = "key"
	reasonKey       = "reason"
	messageKey      = "message"
)

// reason is the reason of the condition.
type reason string

const (
	notNeeded reason = "NotNeeded"
	pending   reason = "Pending"
	approved  reason = "Approved"
	denied    reason = "Denied"
	failed    reason = "Failed"
	issued    reason = "Issued"
)

// answer is where a request stands, with its own message.
type answer struct {
	reason  reason
	message string
}

func (a answer) final() bool { return a.reason == denied || a.reason == failed || a.reason == issued }

// recorded returns the final answer in the state Secret, which may be nil.
func recorded(state *corev1.Secret) answer {
	if state == nil {
		return answer{}
	}
	return answer{reason(state.Data[reasonKey]), string(state.Data[messageKey])}
}

// answerOf reads a request's conditions. One counts only with status True, and a refusal outranks an approval.
func answerOf(request *certificatesv1.CertificateSigningRequest) answer {
	for _, kind := range []certificatesv1.RequestConditionType{certificatesv1.CertificateDenied, certificatesv1.CertificateFailed, certificatesv1.CertificateApproved} {
		for _, condition := range request.Status.Conditions {
			if condition.Type == kind && condition.Status == corev1.ConditionTrue {
				return answer{reason(kind), fmt.Sprintf("%.500s", condition.Message)}
			}
		}
	}
	return answer{reason: pending}
}

// condition words the answer, with the command to run next.
func (a answer) condition() *applyoperatorv1.OperatorConditionApplyConfiguration {
	askAgain := fmt.Sprintf("To ask again, run: oc -n %s delete secret %s", scheduler.Namespace, stateName)
	text := map[reason]struct{ state, advice string }{
		notNeeded: {"The scheduler has a usable client certificate.", ""},
		pending:   {"The scheduler has no usable client certificate, and asks for one.", "To grant it, run: oc adm certificate approve " + requestName},
		approved:  {"The request is approved, and waits for its signer.", "If this lasts, run: oc get clusteroperator kube-controller-manager"},
		denied:    {"The request was denied.", askAgain},
		failed:    {"The request failed.", askAgain},
		issued:    {"A recovered certificate is in use until a usable one appears upstream.", "To see why none does, run: oc get clusteroperator kube-apiserver"},
	}[a.reason]
	message := text.state
	if a.message != "" {
		message += fmt.Sprintf(" Message: %q.", a.message)
	}
	status := operatorv1.ConditionFalse
	if a.reason == pending || a.reason == approved || a.reason == issued {
		status = operatorv1.ConditionTrue
	}
	return applyoperatorv1.OperatorCondition().WithType(scheduler.RecoveryCondition).WithStatus(status).
		WithReason(string(a.reason)).WithMessage(strings.TrimSpace(message + " " + text.advice))
}
