// Package mustgather makes up a must-gather of an OpenShift 4.8 cluster, with the traits of real ones:
// four stock operators, reasons in the old wording, no ready marks, no managedFields, and redacted Secrets.
package mustgather

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// Planted is part of every value that no report may show.
const Planted = "s3cret"

// Start is when the first revisions were made.
var Start = time.Date(2021, 3, 4, 5, 0, 0, 0, time.UTC)

// RolloutSeconds is how long each revision took to reach the one node.
const RolloutSeconds = 90

// Of returns five revisions: the first; a respelt config; a changed config and pod; a new CA, for every
// operator but etcd at about the same time; and a new token, for each operator at another time.
func Of(of evidence.Component, oldCA, newCA string) *History {
	index := time.Duration(slices.Index(evidence.Components, of))
	h := NewHistory(of, oldCA, "a")
	revise := func(after time.Duration, reason string) {
		h.Revise(Start.Add(after), reason)
		h.finish(0, Start.Add(after+RolloutSeconds*time.Second))
	}
	revise(index*time.Second, fmt.Sprintf("configmap %q not found", of.PodConfigMap().Name))

	h.Set(config, scheduler.ConfigKey, YAML(json.RawMessage(h.sources[config].Data[scheduler.ConfigKey])))
	revise(time.Hour+index*time.Second, "configmap/config has changed")

	h.setConfig(`"provider":{"clientSecret":"` + Planted + `-2","id":"` + Planted + `9fK2mQ7xW1zP","admission":"strict"}`)
	h.SetPod("--v=2", Planted+"-2")
	revise(2*time.Hour+index*10*time.Minute, fmt.Sprintf("%s has changed,configmap/config has changed", of.PodConfigMap()))

	h.Set(bundle, scheduler.CABundleKey, oldCA+newCA)
	revise(3*time.Hour+index*time.Second+index/3*30*time.Minute, "configmap/serviceaccount-ca has changed")

	h.Set(token, "token", Planted+"-2")
	revise(4*time.Hour+index*10*time.Minute, "secret/localhost-recovery-client-token has changed")

	h.StoreSources()
	// A number in its name does not make an object a copy.
	h.ConfigMaps = append(h.ConfigMaps, corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "backup-5"}})
	return h
}

// Event returns an event with the fields that an operator's have.
func Event(number int, reason, message string, at time.Time) corev1.Event {
	const operator = "openshift-kube-scheduler-operator"
	return corev1.Event{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Event"},
		ObjectMeta: metav1.ObjectMeta{
			Name: fmt.Sprintf("%s.%016x", operator, number), Namespace: operator, CreationTimestamp: metav1.NewTime(at), ResourceVersion: "12345", UID: "00000000-0000-0000-0000-000000000000",
		},
		InvolvedObject: corev1.ObjectReference{APIVersion: "apps/v1", Kind: "Deployment", Name: operator, Namespace: operator, UID: "00000000-0000-0000-0000-000000000000"},
		Source:         corev1.EventSource{Component: operator + "-installer-controller"},
		Reason:         reason, Message: message, Count: 1, Type: corev1.EventTypeNormal, FirstTimestamp: metav1.NewTime(at), LastTimestamp: metav1.NewTime(at),
	}
}

// YAML returns an object as oc saves it.
func YAML[T any](object T) string {
	encoded, err := yaml.Marshal(object)
	if err != nil {
		panic(err)
	}
	return "---\n" + string(encoded)
}

// APIServerFile is where a must-gather has what APIServer returns.
const APIServerFile = "cluster-scoped-resources/config.openshift.io/apiservers.yaml"

// APIServer returns the list of APIServers, with these named certificates.
func APIServer(named ...configv1.APIServerNamedServingCert) string {
	return YAML(configv1.APIServerList{TypeMeta: metav1.TypeMeta{Kind: "APIServerList"}, Items: []configv1.APIServer{{
		ObjectMeta: metav1.ObjectMeta{Name: scheduler.Singleton}, Spec: configv1.APIServerSpec{ServingCerts: configv1.APIServerServingCerts{NamedCertificates: named}},
	}}})
}

// Files returns the dump's files by name.
func Files(oldCA, newCA string) map[string]string {
	files := TakenAt(Start.Add(6 * time.Hour))
	for _, of := range evidence.Components {
		Of(of, oldCA, newCA).AddTo(files)
	}
	return files
}

// TakenAt returns the files that a dump has whatever its operators.
func TakenAt(at time.Time) map[string]string {
	return map[string]string{"timestamp": at.UTC().String() + " m=+0.38\n", APIServerFile: APIServer()}
}

// Write saves files below a folder.
func Write(dir string, files map[string]string) error {
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			return err
		}
	}
	return nil
}
