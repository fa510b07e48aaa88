package custom

import (
	"fmt"
	"net/url"
	"regexp"
	"time"

	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	"k8s.io/utils/ptr"
)

// maxTimeout is also the scheduler's default. While an extender does not answer, each pod that it sees waits that long.
const maxTimeout = 5 * time.Second

var serviceName = regexp.MustCompile(`(?i)\.svc(\.cluster\.local)?\.?$`)

func (r *refusals) checkExtender(field string, e schedulerv1.Extender) {
	address, err := url.Parse(e.URLPrefix)
	switch {
	case err != nil || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https":
		r.add(field+".urlPrefix", "it is no URL; write one such as http://127.0.0.1:8888/scheduler")
		return
	case serviceName.MatchString(address.Hostname()):
		r.add(field+".urlPrefix", "the scheduler is on the host's network, which has no cluster DNS; write the Service's ClusterIP, or 127.0.0.1")
	}

	isHarmless := e.Ignorable && e.BindVerb == "" && e.HTTPTimeout.Duration >= 0 && e.HTTPTimeout.Duration <= maxTimeout
	if len(e.ManagedResources) == 0 && !isHarmless {
		r.add(field+".managedResources", fmt.Sprintf("without it every pod needs this extender, even its own replacement; "+
			"list its resources, or write ignorable: true, no bindVerb, and an httpTimeout of at most %s", maxTimeout))
	}

	tls := ptr.Deref(e.TLSConfig, schedulerv1.ExtenderTLSConfig{})
	for _, refused := range []struct {
		isSet      bool
		field, why string
	}{
		{len(tls.KeyData) > 0, "keyData", "the scheduler logs its whole configuration; leave the key out, and replace it wherever else it is used"},
		{tls.CAFile != "", "caFile", "no such file is on the nodes; write caData"},
		{tls.CertFile != "", "certFile", "no such file is on the nodes; leave it out"},
		{tls.KeyFile != "", "keyFile", "no such file is on the nodes; leave it out"},
		{
			(e.EnableHTTPS || address.Scheme == "https") && len(tls.CAData) == 0 && tls.CAFile == "" && !tls.Insecure,
			"caData", "it is missing, so HTTPS might verify nothing; write the extender's CA in base64, or insecure: true",
		},
	} {
		if refused.isSet {
			r.add(field+".tlsConfig."+refused.field, refused.why)
		}
	}
}
