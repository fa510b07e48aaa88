package history

import (
	"fmt"
	"time"

	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// clientCertificate returns when the scheduler's client certificate expires, or else why that is not known.
func (q analysis) clientCertificate() (time.Time, CertificateFault) {
	secret := evidence.Named(q.Secrets, scheduler.ClientCertName)
	switch expiry := expiryOf(secret); {
	case !expiry.IsZero():
		return expiry, ""
	case secret != nil:
		return expiry, CertificateDamaged
	case q.Secrets.Whole:
		return expiry, CertificateMissing
	case apierrors.IsForbidden(q.Secrets.Err):
		return expiry, CertificateForbidden
	default:
		return expiry, CertificateUnread
	}
}

func expiryOf(secret *corev1.Secret) time.Time {
	if secret != nil {
		if certificates, err := semantic.Certificates(secret.Data[corev1.TLSCertKey]); err == nil {
			return certificates[0].NotAfter
		}
	}
	return time.Time{}
}

// clientCertificateFaults finds a missing or expired certificate. A running scheduler hides that until it reconnects.
func (q analysis) clientCertificateFaults() []string {
	if q.Operator != nil && scheduler.RecoveryIsOn(q.Operator.Annotations, q.Operator.Status.Conditions) {
		// With the option on, a certificate that was recovered stands in for the upstream one.
		if c := v1helpers.FindOperatorCondition(q.Operator.Status.Conditions, scheduler.RecoveryCondition); c != nil && c.Reason != "NotNeeded" && c.Reason != "Issued" {
			return []string{c.Type + ": " + messageOf(*c)}
		}
		if expiryOf(evidence.Named(q.Secrets, scheduler.ClientCertName)).After(q.At) {
			return nil
		}
	}
	// The operator overwrites its copy with the upstream Secret, so that one counts if it could be read.
	secret, name := q.ClientCert.Object, evidence.UpstreamClientCert.Namespace
	if q.ClientCert.Err != nil {
		secret, name = evidence.Named(q.Secrets, scheduler.ClientCertName), scheduler.Namespace
		if secret == nil && !q.Secrets.Whole {
			return nil
		}
	}
	switch expiry := expiryOf(secret); {
	case secret == nil && q.Redacted:
		// People strip Secrets from a dump before they send it.
		return []string{fmt.Sprintf("the client certificate, secret %s/%s, is not in the dump: it was taken out, or did not exist", name, scheduler.ClientCertName)}
	case secret == nil:
		return []string{fmt.Sprintf("the client certificate, secret %s/%s, does not exist", name, scheduler.ClientCertName)}
	case !expiry.After(q.At):
		return []string{fmt.Sprintf("the client certificate, secret %s/%s, is damaged or has expired", name, scheduler.ClientCertName)}
	}
	return nil
}
