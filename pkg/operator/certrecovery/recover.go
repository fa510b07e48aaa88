package certrecovery

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/certificate/csr"
	"k8s.io/client-go/util/keyutil"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

type request = certificatesv1.CertificateSigningRequest

// recover takes the next step while the cached upstream is unusable, and returns where things stand,
// if it can tell. It reads live, since a stale cache must never cause a second request.
func (c *controller) recover(ctx context.Context) (answer, error) {
	secrets := c.Kube.CoreV1().Secrets(scheduler.Namespace)
	upstream, errUpstream := staticpod.NilIfNotFound(c.Kube.CoreV1().Secrets(scheduler.ManagedConfigNamespace).Get(ctx, scheduler.ClientCertName, metav1.GetOptions{}))
	ours, errOurs := staticpod.NilIfNotFound(secrets.Get(ctx, scheduler.ClientCertName, metav1.GetOptions{}))
	state, errState := staticpod.NilIfNotFound(secrets.Get(ctx, stateName, metav1.GetOptions{}))
	asked, errAsked := staticpod.NilIfNotFound(c.Kube.CertificatesV1().CertificateSigningRequests().Get(ctx, requestName, metav1.GetOptions{}))
	if err := errors.Join(errUpstream, errOurs, errState, errAsked); err != nil {
		return answer{}, err
	}

	now, known := c.clock.Now(), recorded(state)
	switch working := usable(ours, now); {
	case usable(upstream, now):
		return answer{reason: notNeeded}, c.forget(ctx, state, asked)
	case working && known.reason == issued:
		return known, c.forget(ctx, nil, asked)
	case working && state != nil && bytes.Equal(ours.Data[corev1.TLSPrivateKeyKey], state.Data[pendingKeyField]):
		// We installed it, and stopped before we could record that.
		return c.record(ctx, state, asked, answer{reason: issued})
	case working:
		return answer{reason: notNeeded}, c.forget(ctx, state, asked)
	case known.reason == issued:
		// The recovered certificate is now lost or expired too. Deleting the state starts a sync that asks again.
		return answer{}, c.forget(ctx, state, asked)
	case known.final():
		return known, c.forget(ctx, nil, asked)
	}

	if state == nil {
		key, err := keyutil.MakeEllipticPrivateKeyPEM()
		if err != nil {
			return answer{}, err
		}
		// The key is stored before it is used, so that a restart goes on with the same request.
		pending := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: stateName}, Data: map[string][]byte{pendingKeyField: key}}
		state, err = secrets.Create(ctx, pending, metav1.CreateOptions{})
		if err != nil {
			return answer{}, fmt.Errorf("storing the pending key: %w", err)
		}
	}
	return c.requestCertificate(ctx, state, asked)
}

// requestCertificate makes sure that the pending key is asked for, and acts on the answer.
func (c *controller) requestCertificate(ctx context.Context, state *corev1.Secret, asked *request) (answer, error) {
	key, err := parseKey(state.Data[pendingKeyField])
	if err != nil {
		return c.record(ctx, state, asked, answer{failed, err.Error()})
	}
	if asked == nil || !asksFor(asked.Spec.Request, key) {
		body, err := certutil.MakeCSR(key, &subject, nil, nil)
		err = errors.Join(err, c.forget(ctx, nil, asked))
		if err != nil {
			return answer{}, err
		}
		usages := []certificatesv1.KeyUsage{certificatesv1.UsageDigitalSignature, certificatesv1.UsageClientAuth}
		if _, _, err := csr.RequestCertificateWithContext(ctx, c.Kube, body, requestName, certificatesv1.KubeAPIServerClientSignerName, nil, usages, key); err != nil {
			return answer{}, err
		}
		c.recorder.Warningf("ClientCertRequested", "The scheduler has no usable client certificate, and asks for one in certificatesigningrequest/%s", requestName)
		return answer{reason: pending}, nil
	}

	current := answerOf(asked)
	if current.reason == approved && len(asked.Status.Certificate) > 0 {
		current, err = c.install(ctx, asked.Status.Certificate, state.Data[pendingKeyField], current)
		if err != nil {
			return current, err
		}
	}
	if current.final() {
		return c.record(ctx, state, asked, current)
	}
	return current, nil
}

// install writes the issued certificate to our copy, or refuses it for good.
func (c *controller) install(ctx context.Context, certificate, key []byte, approval answer) (answer, error) {
	if err := checkIssued(certificate, key, c.clock.Now()); err != nil {
		return answer{failed, "the issued certificate was refused: " + err.Error()}, nil
	}
	if _, _, err := resourceapply.ApplySecret(ctx, c.Kube.CoreV1(), c.recorder, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: scheduler.Namespace, Name: scheduler.ClientCertName},
		Type:       corev1.SecretTypeTLS,
		Data:       map[string][]byte{corev1.TLSCertKey: certificate, corev1.TLSPrivateKeyKey: key},
	}); err != nil {
		return approval, fmt.Errorf("installing the issued certificate: %w", err)
	}
	return answer{issued, approval.message}, nil
}

// record stores a final answer in place of the key, and only then deletes the request.
func (c *controller) record(ctx context.Context, state *corev1.Secret, asked *request, final answer) (answer, error) {
	state.Data = map[string][]byte{reasonKey: []byte(final.reason), messageKey: []byte(final.message)}
	if _, err := c.Kube.CoreV1().Secrets(scheduler.Namespace).Update(ctx, state, metav1.UpdateOptions{}); err != nil {
		return answer{}, fmt.Errorf("recording the answer %s: %w", final.reason, err)
	}
	c.recorder.Eventf("ClientCert"+string(final.reason), "The request for a client certificate has ended as %s", final.reason)
	return final, c.forget(ctx, nil, asked)
}
