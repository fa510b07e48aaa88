package admin

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/openshift/library-go/pkg/operator/v1helpers"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// NodeCA returns the bundle that the node-serving-cert option publishes.
func (a *Admin) NodeCA() string {
	a.T.Helper()
	return a.Value(revision.ID{Kind: revision.ConfigMap, Name: "node-serving-ca"}, 0, "ca-bundle.crt")
}

// OptionObjects returns the names of the objects that exist for the sake of an option.
func (a *Admin) OptionObjects() (names []string) {
	a.T.Helper()
	secrets, err := a.Secrets().List(a.Ctx, metav1.ListOptions{})
	a.Must(err)
	for _, secret := range secrets.Items {
		names = append(names, secret.Name)
	}
	configMaps, err := a.ConfigMaps().List(a.Ctx, metav1.ListOptions{})
	a.Must(err)
	for _, cm := range configMaps.Items {
		names = append(names, cm.Name)
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		return !strings.HasPrefix(name, "node-serving-") && name != "client-cert-recovery"
	})
	for _, request := range a.requests() {
		names = append(names, request.Name)
	}
	return names
}

// AwaitNoOptionObjects waits until OptionObjects is empty.
func (a *Admin) AwaitNoOptionObjects() {
	a.T.Helper()
	a.Eventually("the options' objects to go", func() error {
		if names := a.OptionObjects(); len(names) > 0 {
			return fmt.Errorf("%v are left", names)
		}
		return nil
	})
}

// SetClientCert puts a new client certificate of the scheduler into its Secret in a namespace, and
// returns it. The zero time gives one that is valid.
func (a *Admin) SetClientCert(ca *pki.CA, namespace string, notAfter time.Time) string {
	a.T.Helper()
	cert, key, err := ca.Issue(pki.CertOptions{CommonName: "system:kube-scheduler", NotAfter: notAfter})
	a.Must(err)
	a.EditSecret(namespace, scheduler.ClientCertName, func(s *corev1.Secret) { s.Data = map[string][]byte{"tls.crt": cert, "tls.key": key} })
	return string(cert)
}

// AwaitRecovery waits until the recovery condition has this reason, and a message with these parts.
func (a *Admin) AwaitRecovery(reason string, parts ...string) {
	a.T.Helper()
	a.Eventually(fmt.Sprintf("recovery to be %s with %q", reason, parts), func() error {
		found := v1helpers.FindOperatorCondition(a.Operator().Status.Conditions, scheduler.RecoveryCondition)
		if found == nil || found.Reason != reason || !containsAll(found.Message, parts) {
			return fmt.Errorf("it is %+v", found)
		}
		return nil
	})
}

// AwaitRequest waits until the lab has exactly one CertificateSigningRequest.
func (a *Admin) AwaitRequest() *certificatesv1.CertificateSigningRequest {
	a.T.Helper()
	return &a.awaitRequests(1)[0]
}

// AwaitNoRequest waits until it has none.
func (a *Admin) AwaitNoRequest() {
	a.T.Helper()
	a.awaitRequests(0)
}

func (a *Admin) awaitRequests(count int) (requests []certificatesv1.CertificateSigningRequest) {
	a.T.Helper()
	a.Eventually(fmt.Sprint(count, " CertificateSigningRequests"), func() error {
		requests = a.requests()
		if len(requests) != count {
			return fmt.Errorf("there are %d", len(requests))
		}
		return nil
	})
	return requests
}

func (a *Admin) requests() []certificatesv1.CertificateSigningRequest {
	a.T.Helper()
	list, err := a.Kube.CertificatesV1().CertificateSigningRequests().List(a.Ctx, metav1.ListOptions{})
	a.Must(err)
	return list.Items
}
