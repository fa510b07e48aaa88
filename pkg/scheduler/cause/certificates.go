package cause

import (
	"slices"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// splitBundle says which certificates came from which CA input. An expired one counts for neither,
// since nobody had to change anything for it to be dropped.
func splitBundle(bundle revision.Content, now time.Time) (server, ingress []string) {
	certificates, _ := semantic.Certificates([]byte(bundle.Data[scheduler.CABundleKey]))
	fromIngress := scheduler.FromIngress(bundle)
	for _, certificate := range semantic.Unexpired(certificates, now) {
		if slices.ContainsFunc(fromIngress, certificate.Equal) {
			ingress = append(ingress, scheduler.DescribeCertificate(certificate))
		} else {
			server = append(server, scheduler.DescribeCertificate(certificate))
		}
	}
	slices.Sort(server)
	slices.Sort(ingress)
	return slices.Compact(server), slices.Compact(ingress)
}

// describeCertificates returns nothing for a value that holds no certificate.
func describeCertificates(value string) (described []string) {
	certificates, _ := semantic.Certificates([]byte(value))
	for _, certificate := range certificates {
		described = append(described, scheduler.DescribeCertificate(certificate))
	}
	return described
}
