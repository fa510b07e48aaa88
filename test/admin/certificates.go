package admin

import (
	"encoding/json"
	"fmt"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// NewCA returns an authority that has signed nothing.
func (a *Admin) NewCA(name string) *pki.CA {
	a.T.Helper()
	ca, err := pki.NewCA(name)
	a.Must(err)
	return ca
}

// Bundle returns one of the CA inputs: scheduler.ServerCAName or scheduler.IngressCAName.
func (a *Admin) Bundle(name string) string {
	a.T.Helper()
	cm, err := a.Kube.CoreV1().ConfigMaps(scheduler.ManagedConfigNamespace).Get(a.Ctx, name, metav1.GetOptions{})
	a.Must(err)
	return cm.Data[scheduler.CABundleKey]
}

// SetBundle sets one of the CA inputs.
func (a *Admin) SetBundle(name, bundle string) {
	a.T.Helper()
	a.EditConfigMap(scheduler.ManagedConfigNamespace, name, func(cm *corev1.ConfigMap) { cm.Data[scheduler.CABundleKey] = bundle })
}

// NewIngressBundle returns the ingress's bundle after a renewal by a new CA.
func (a *Admin) NewIngressBundle() string {
	a.T.Helper()
	bundle, err := a.NewCA("ingress-operator@1800000000").IngressBundle()
	a.Must(err)
	return bundle
}

// SetNamedCertificates gives the APIServer one named certificate for each list of names.
func (a *Admin) SetNamedCertificates(names ...[]string) {
	a.T.Helper()
	var named []configv1.APIServerNamedServingCert
	for _, list := range names {
		named = append(named, configv1.APIServerNamedServingCert{Names: list, ServingCertificate: configv1.SecretNameReference{Name: "named"}})
	}
	list, err := json.Marshal(named)
	a.Must(err)
	patch := fmt.Appendf(nil, `{"spec":{"servingCerts":{"namedCertificates":%s}}}`, list)
	_, err = a.Configs.ConfigV1().APIServers().Patch(a.Ctx, scheduler.Singleton, types.MergePatchType, patch, metav1.PatchOptions{})
	a.Must(err)
}
