package scheduler

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/keyutil"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

var now = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

// leaf returns a self-signed certificate that is no CA.
func leaf(t *testing.T, name string, notAfter time.Time) string {
	t.Helper()
	certificate, _ := pair(t, name, notAfter)
	return certificate
}

func pair(t *testing.T, name string, notAfter time.Time) (certificatePEM, keyPEM string) {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{Subject: pkix.Name{CommonName: name}, NotAfter: notAfter}
	der, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		t.Fatal(err)
	}
	encodedKey, err := keyutil.MarshalPrivateKeyToPEM(key)
	if err != nil {
		t.Fatal(err)
	}
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})), string(encodedKey)
}

func bundle(pem string) *corev1.ConfigMap {
	return &corev1.ConfigMap{Data: map[string]string{CABundleKey: pem}}
}

func healthyInputs(t *testing.T) Inputs {
	ca, key := pair(t, "server", now.Add(time.Hour))
	return Inputs{
		Now:            now,
		Release:        Release{Image: "hyperkube:1", OperatorImage: "operator:1", Version: "4.23.0", GitVersion: "v1"},
		FeatureGates:   map[string]bool{"B": false, "A": true},
		Operator:       &operatorv1.KubeScheduler{},
		Infrastructure: &configv1.Infrastructure{Status: configv1.InfrastructureStatus{APIServerInternalURL: "https://api-int.example.test:6443"}},
		Scheduler:      &configv1.Scheduler{},
		ServerCA:       bundle(ca),
		Copied: revision.Objects{
			ServingCert:   {Data: map[string]string{"tls.crt": ca, "tls.key": key}},
			RecoveryToken: {Annotations: map[string]string{corev1.ServiceAccountUIDKey: "account"}, Data: map[string]string{"token": "token", "ca.crt": ca}},
		},
		RecoveryAccount: &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{UID: "account"}},
	}
}

func rendered(t *testing.T, in Inputs, id revision.ID, key string) string {
	t.Helper()
	snapshot := Render(in)
	if err := snapshot.Failed[id]; err != nil {
		t.Fatal(err)
	}
	return snapshot.Objects[id].Data[key]
}

// requireFailure checks that this resource alone fails, and returns its message.
func requireFailure(t *testing.T, in Inputs, id revision.ID, says string) string {
	t.Helper()
	snapshot := Render(in)
	if failed := slices.Collect(maps.Keys(snapshot.Failed)); !slices.Equal(failed, []revision.ID{id}) || len(snapshot.Objects) != 6 {
		t.Fatalf("want %s alone to fail, got %v and %d objects", id, snapshot.Failed, len(snapshot.Objects))
	}
	message := snapshot.Failed[id].Error()
	if !strings.Contains(message, says) {
		t.Errorf("the error should say %q: %s", says, message)
	}
	return message
}

// A value that its rule cannot read would be compared by bytes, and every respelling would roll.
func TestEveryRenderedValueDecodesStrictly(t *testing.T) {
	for _, profile := range []configv1.SchedulerProfile{"", configv1.HighNodeUtilization, configv1.NoScoring} {
		in := healthyInputs(t)
		in.Scheduler.Spec.Profile = profile
		for _, resource := range Resources() {
			for key, rule := range resource.Rules {
				if resource.Kind != revision.ConfigMap {
					continue
				}
				if err := semantic.Check(rule, []byte(rendered(t, in, resource.ID, key))); err != nil {
					t.Errorf("profile %q: %s: %v", profile, resource.ID, err)
				}
			}
		}
	}
}

func TestAnUnusableTokenHoldsEveryRevisionBack(t *testing.T) {
	for name, spoil := range map[string]func(*Inputs){
		"no Secret":          func(in *Inputs) { delete(in.Copied, RecoveryToken) },
		"no account":         func(in *Inputs) { in.RecoveryAccount = nil },
		"no token":           func(in *Inputs) { delete(in.Copied[RecoveryToken].Data, "token") },
		"an older account's": func(in *Inputs) { in.RecoveryAccount.UID = "recreated" },
	} {
		in := healthyInputs(t)
		// Only the token is waited for.
		delete(in.Copied[RecoveryToken].Data, "ca.crt")
		if waiting := Render(in).Waiting; len(waiting) != 0 {
			t.Fatalf("healthy inputs wait for %v", waiting)
		}
		spoil(&in)
		if Render(in).Waiting[RecoveryToken] == nil {
			t.Errorf("%s: the token counts as ready", name)
		}
	}
}

func TestAServingCertWithoutAKeyIsNotRolledOut(t *testing.T) {
	in := healthyInputs(t)
	delete(in.Copied[ServingCert].Data, "tls.key")
	requireFailure(t, in, ServingCert, "data[tls.key] is empty")
	// With nothing to carry over, the first revision goes without it.
	if objects, _, err := Resources().Complete(Render(in), nil); err != nil || strings.Contains(objects[Pod].Data[PodKey], "--tls-cert-file") {
		t.Errorf("%v, with the pod %s", err, objects[Pod].Data[PodKey])
	}
}
