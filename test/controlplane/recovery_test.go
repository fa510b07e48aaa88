package controlplane

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/operator/v1helpers"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

var (
	clientCert    = revision.ID{Kind: revision.Secret, Name: scheduler.ClientCertName}
	recoveryState = revision.ID{Kind: revision.Secret, Name: "client-cert-recovery"}
)

// answer adds a condition to the request as its approver or, for Failed, as its signer.
func (c *cluster) answer(kind certificatesv1.RequestConditionType, message string) {
	c.t.Helper()
	request, client := c.AwaitRequest(), c.Kube.CertificatesV1().CertificateSigningRequests()
	request.Status.Conditions = append(request.Status.Conditions, certificatesv1.CertificateSigningRequestCondition{Type: kind, Status: corev1.ConditionTrue, Message: message})
	var err error
	if kind == certificatesv1.CertificateApproved || kind == certificatesv1.CertificateDenied {
		_, err = client.UpdateApproval(c.Ctx, request.Name, request, metav1.UpdateOptions{})
	} else {
		_, err = client.UpdateStatus(c.Ctx, request, metav1.UpdateOptions{})
	}
	c.Must(err)
}

// sign stands in for kube-controller-manager, and lets change spoil the certificate. It returns that.
func (c *cluster) sign(change func(*pki.CertOptions)) string {
	c.t.Helper()
	request := c.AwaitRequest()
	block, _ := pem.Decode(request.Spec.Request)
	parsed, err := x509.ParseCertificateRequest(block.Bytes)
	c.Must(err)
	wanted := pki.CertOptions{CommonName: parsed.Subject.CommonName, PublicKey: parsed.PublicKey}
	change(&wanted)
	request.Status.Certificate, _, err = c.lab.CA.Issue(wanted)
	c.Must(err)
	_, err = c.Kube.CertificatesV1().CertificateSigningRequests().UpdateStatus(c.Ctx, request, metav1.UpdateOptions{})
	c.Must(err)
	return string(request.Status.Certificate)
}

func (c *cluster) requireRequests(want int) {
	c.t.Helper()
	if made := c.requests(func(r lab.Request) bool { return r.Verb == "create" && r.Resource == "certificatesigningrequests" }); len(made) != want {
		c.t.Fatalf("%d requests were made, want %d", len(made), want)
	}
}

// restartSidecar returns once the new process has put back the condition, and so has been through a sync.
func (c *cluster) restartSidecar(reason string) {
	c.t.Helper()
	c.stop()
	operator := c.Operator()
	v1helpers.RemoveOperatorCondition(&operator.Status.Conditions, scheduler.RecoveryCondition)
	_, err := c.Operators.OperatorV1().KubeSchedulers().UpdateStatus(c.Ctx, operator, metav1.UpdateOptions{})
	c.Must(err)
	c.start(lab.OperatorOptions{Sidecar: true})
	c.AwaitRecovery(reason)
}

// Only the sidecar runs, as when the operator's pod cannot be scheduled.
func TestDeepClientCertRecovery(t *testing.T) {
	c := newCluster(t)
	c.SetOption(options.ClientCertRecovery, options.CSR)
	c.start(lab.OperatorOptions{Sidecar: true})
	original := c.upstreamClientCert()
	c.AwaitSource(clientCert, "tls.crt", original)
	c.AwaitRecovery("NotNeeded")
	approve := func() { c.answer(certificatesv1.CertificateApproved, "go ahead") }
	asked := 0
	askAgain := func() {
		c.Delete(recoveryState, 0)
		c.AwaitRecovery("Pending")
		asked++
	}

	c.step("an expired upstream leaves our good copy alone", func(t *testing.T) {
		c.SetClientCert(c.lab.CA, scheduler.ManagedConfigNamespace, time.Now().Add(-time.Minute))
		c.restartSidecar("NotNeeded")
		c.AwaitSource(clientCert, "tls.crt", original)
		c.requireRequests(0)
	})
	c.step("with the copy gone too, one request appears, and a restart makes no second", func(t *testing.T) {
		c.Delete(clientCert, 0)
		c.AwaitRecovery("Pending", "oc adm certificate approve "+c.AwaitRequest().Name)
		if signer := c.AwaitRequest().Spec.SignerName; signer != "kubernetes.io/kube-apiserver-client" {
			t.Errorf("it asks %s", signer)
		}
		c.restartSidecar("Pending")
		asked++
		c.requireRequests(asked)
	})
	c.step("a pending request that is deleted is made again, and so is one for a replaced key", func(t *testing.T) {
		for _, lose := range []func(){
			func() {
				c.Must(c.Kube.CertificatesV1().CertificateSigningRequests().Delete(c.Ctx, c.AwaitRequest().Name, metav1.DeleteOptions{}))
			},
			func() { c.Delete(recoveryState, 0) },
		} {
			before := c.AwaitRequest().UID
			lose()
			c.Eventually("another request", func() error {
				if c.AwaitRequest().UID == before {
					return errors.New("the old one is there")
				}
				return nil
			})
			asked++
		}
	})
	c.step("a denial is final, and outlives the request and a restart", func(t *testing.T) {
		c.answer(certificatesv1.CertificateDenied, "not today")
		c.AwaitRecovery("Denied", "not today", "delete secret client-cert-recovery")
		c.AwaitNoRequest()
		c.restartSidecar("Denied")
		c.requireRequests(asked)
	})
	c.step("so is a failure after approval", func(t *testing.T) {
		askAgain()
		approve()
		c.AwaitRecovery("Approved", "go ahead")
		c.answer(certificatesv1.CertificateFailed, "the signer broke")
		c.AwaitRecovery("Failed", "the signer broke")
		c.AwaitNoRequest()
		c.restartSidecar("Failed")
		c.requireRequests(asked)
	})
	for says, spoil := range map[string]func(*pki.CertOptions){
		"not a certificate for our key": func(o *pki.CertOptions) { o.PublicKey = nil },
		"its subject is":                func(o *pki.CertOptions) { o.Organization = []string{"system:masters"} },
		"it has expired":                func(o *pki.CertOptions) { o.NotAfter = time.Now().Add(-time.Minute) },
	} {
		c.step("a certificate is refused: "+says, func(t *testing.T) {
			askAgain()
			approve()
			c.sign(spoil)
			c.AwaitRecovery("Failed", says)
			c.AwaitNoRequest()
			if _, err := c.Secrets().Get(c.Ctx, scheduler.ClientCertName, metav1.GetOptions{}); err == nil {
				t.Error("it was installed")
			}
		})
	}
	c.step("a good one is installed, and the operator leaves it alone too", func(t *testing.T) {
		askAgain()
		approve()
		// As if the sidecar had died between installing the certificate and recording that.
		c.stop()
		issued := c.sign(func(*pki.CertOptions) {})
		_, err := c.Secrets().Create(c.Ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: scheduler.ClientCertName},
			StringData: map[string]string{"tls.crt": issued, "tls.key": c.Value(recoveryState, 0, "key")}}, metav1.CreateOptions{})
		c.Must(err)
		c.start(lab.OperatorOptions{Sidecar: true})
		c.AwaitRecovery("Issued")

		c.Delete(clientCert, 0)
		c.AwaitRecovery("Pending")
		asked++
		approve()
		issued = c.sign(func(*pki.CertOptions) {})
		c.AwaitRecovery("Issued")
		c.AwaitNoRequest()
		_, err = c.lab.StartOperator(c.Ctx, lab.OperatorOptions{})
		c.Must(err)
		c.AwaitRevision(1)
		c.SetOption(options.ClientCertRecovery, "cssr")
		c.RequireQuiet(1)
		c.AwaitSource(clientCert, "tls.crt", issued)
		c.SetOption(options.ClientCertRecovery, options.CSR)
	})
	c.step("when that is lost as well it asks again; a usable upstream then takes over", func(t *testing.T) {
		c.EditSecret(scheduler.Namespace, scheduler.ClientCertName, func(s *corev1.Secret) { s.Data["tls.crt"] = []byte(original) })
		c.AwaitRecovery("Pending")
		c.requireRequests(asked + 1)
		c.AwaitSource(clientCert, "tls.crt", c.SetClientCert(c.lab.CA, scheduler.ManagedConfigNamespace, time.Time{}))
		c.AwaitRecovery("NotNeeded")
		c.AwaitNoOptionObjects()
	})
	c.step("off while Pending, everything goes; and we never approved, nor wrote upstream", func(t *testing.T) {
		c.SetClientCert(c.lab.CA, scheduler.ManagedConfigNamespace, time.Now().Add(-time.Minute))
		c.Eventually("a request", func() error {
			// A resource sync that has not seen the expiry yet puts the copy back.
			_ = c.Secrets().Delete(c.Ctx, scheduler.ClientCertName, metav1.DeleteOptions{})
			if len(c.OptionObjects()) < 2 {
				return errors.New("there is none")
			}
			return nil
		})
		c.SetOption(options.ClientCertRecovery, "")
		c.AwaitNoOptionObjects()
		c.Eventually("the condition to go", func() error {
			if condition := v1helpers.FindOperatorCondition(c.Operator().Status.Conditions, scheduler.RecoveryCondition); condition != nil {
				return fmt.Errorf("it is %+v", condition)
			}
			return nil
		})
		if forbidden := c.requests(func(r lab.Request) bool {
			return isWrite(r) && (r.Resource == "certificatesigningrequests" && r.Subresource != "" || r.Namespace == scheduler.ManagedConfigNamespace)
		}); len(forbidden) > 0 {
			t.Errorf("the audit log shows %+v", forbidden)
		}
	})
}
