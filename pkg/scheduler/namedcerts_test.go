package scheduler

import (
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
)

func named(names ...string) *configv1.APIServer {
	certificates := []configv1.APIServerNamedServingCert{{Names: []string{"api.example.test"}}, {Names: names}}
	return &configv1.APIServer{Spec: configv1.APIServerSpec{ServingCerts: configv1.APIServerServingCerts{NamedCertificates: certificates}}}
}

func TestTheIngressCAIsKeptOnlyForANamedCertificateThatMayNeedIt(t *testing.T) {
	override := func(arguments string) func(*Inputs) {
		return func(in *Inputs) {
			in.Operator.Spec.UnsupportedConfigOverrides.Raw = []byte(`{"arguments":{` + arguments + `}}`)
		}
	}
	url := func(url string) func(*Inputs) {
		return func(in *Inputs) { in.Infrastructure.Status.APIServerInternalURL = url }
	}
	loopback := func(in *Inputs) {
		in.Operator.Annotations = map[string]string{options.APIEndpoint.Annotation(): string(options.Loopback)}
		in.Infrastructure.Status.ControlPlaneTopology = configv1.SingleReplicaTopologyMode
	}
	for name, test := range map[string]struct {
		apiServer *configv1.APIServer
		change    func(*Inputs)
		kept      bool
	}{
		"no APIServer":                     {nil, nil, false},
		"no named certificate":             {&configv1.APIServer{}, override(`"config":"/etc/other"`), false},
		"other hosts":                      {named("*.apps.example.test", "int.example.test"), nil, false},
		"no names":                         {named(), nil, true},
		"the host":                         {named("other.test", "api-int.example.test"), nil, true},
		"the host in capitals":             {named("API-int.example.test"), nil, true},
		"a wildcard":                       {named("*.example.test"), nil, true},
		"a wildcard one level up":          {named("*.test"), nil, false},
		"a master override":                {named("other.test"), override(`"master":"https://other.test:6443"`), true},
		"a master override with no scheme": {named("other.test"), override(`"master":"other.test:6443"`), true},
		"another master":                   {named("other.test"), override(`"master":"https://third.test"`), false},
		"the host beside a master":         {named("api-int.example.test"), override(`"master":"https://third.test"`), true},
		"a kubeconfig of the user's own":   {named("other.test"), override(`"authentication_kubeconfig":"/etc/other"`), true},
		"localhost, which is not dialled":  {named("localhost"), nil, false},
		"localhost on loopback":            {named("localhost"), loopback, true},
		"the host, but on loopback":        {named("api-int.example.test"), loopback, false},
		"the sidecars' host":               {named("localhost-recovery"), nil, true},
		"an address":                       {named("192.0.2.7"), url("https://192.0.2.1:6443"), true},
		"a bad URL, and the old host":      {named("api-int.example.test"), url("typo"), true},
		"a bad URL, and another host":      {named("other.test"), url("typo"), false},
	} {
		in, ingress := healthyInputs(t), leaf(t, "ingress", now.Add(time.Hour))
		in.Latest, in.APIServer, in.IngressCA = Render(in).Objects, test.apiServer, bundle(ingress)
		if test.change != nil {
			test.change(&in)
		}
		if kept := strings.Contains(rendered(t, in, CABundle, CABundleKey), ingress); kept != test.kept {
			t.Errorf("%s: kept is %t", name, kept)
		}
	}
}

func TestADamagedIngressCAThatIsNotNeededIsNoFault(t *testing.T) {
	in := healthyInputs(t)
	in.IngressCA = bundle("damaged")
	if faults := Render(in).Partial; len(faults) > 0 {
		t.Error(faults)
	}
}
