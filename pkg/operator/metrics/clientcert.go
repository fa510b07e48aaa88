package metrics

import (
	corev1 "k8s.io/api/core/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// clientCertificate describes the certificate that the scheduler gets. It is absent while that is missing or damaged.
type clientCertificate struct {
	metrics.BaseStableCollector
	secrets             corev1listers.SecretNamespaceLister
	notBefore, notAfter *metrics.Desc
}

// RegisterClientCertificate exports the lifetime of the scheduler's client certificate. Call it once.
func RegisterClientCertificate(secrets corev1listers.SecretLister) {
	legacyregistry.CustomMustRegister(&clientCertificate{
		secrets:   secrets.Secrets(scheduler.Namespace),
		notBefore: gauge(prefix+"_client_certificate_not_before_seconds", "When the scheduler's client certificate became valid, in Unix time."),
		notAfter:  gauge(prefix+"_client_certificate_not_after_seconds", "When the scheduler's client certificate expires, in Unix time."),
	})
}

func (c *clientCertificate) DescribeWithStability(out chan<- *metrics.Desc) {
	out <- c.notBefore
	out <- c.notAfter
}

func (c *clientCertificate) CollectWithStability(out chan<- metrics.Metric) {
	secret, err := c.secrets.Get(scheduler.ClientCertName)
	if err != nil {
		return
	}
	chain, err := semantic.Certificates(secret.Data[corev1.TLSCertKey])
	if err != nil {
		return
	}
	out <- metrics.NewLazyConstMetric(c.notBefore, metrics.GaugeValue, float64(chain[0].NotBefore.Unix()))
	out <- metrics.NewLazyConstMetric(c.notAfter, metrics.GaugeValue, float64(chain[0].NotAfter.Unix()))
}
