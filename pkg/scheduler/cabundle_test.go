package scheduler

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

func TestTheBundleIsCanonical(t *testing.T) {
	first, second, ingress := leaf(t, "first", now.Add(time.Hour)), leaf(t, "second", now), leaf(t, "ingress", now.Add(time.Hour))
	expired := leaf(t, "expired", now.Add(-time.Second))
	in := healthyInputs(t)
	in.APIServer = named()
	in.ServerCA = bundle("# a comment\n" + strings.ReplaceAll(first, "\n", "\r\n") + expired + "\n\n" + second + first)
	in.IngressCA = bundle(second + strings.TrimSpace(ingress))
	if got := rendered(t, in, CABundle, CABundleKey); got != first+second+ingress {
		t.Errorf("got\n%s", got)
	}

	in.IngressCA = bundle("")
	if got := rendered(t, in, CABundle, CABundleKey); got != first+second {
		t.Errorf("with an empty ingress bundle, got\n%s", got)
	}
}

func TestABrokenInputNeverGivesAShorterBundle(t *testing.T) {
	good := leaf(t, "good", now.Add(time.Hour))
	for name, broken := range map[string]string{
		"no PEM":         "text",
		"cut short":      good + good[:100],
		"damaged base64": good + strings.Replace(good, "MII", "M*I", 1),
		"indented":       good + " " + good,
		"with headers":   good + strings.Replace(good, "-----\n", "-----\nKey: value\n\n", 1),
		"no certificate": good + "-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n",
	} {
		t.Run(name, func(t *testing.T) {
			in := healthyInputs(t)
			in.APIServer = named()
			in.IngressCA = bundle(good)
			whole := Render(in).Objects[CABundle]
			// Without the annotation, the whole of the last bundle stays.
			for _, latest := range []revision.Content{whole, {Data: whole.Data}} {
				in.IngressCA, in.Latest = bundle(broken), revision.Objects{CABundle: latest}
				if err := Render(in).Partial[CABundle]; !strings.Contains(fmt.Sprint(err), IngressCAName) || rendered(t, in, CABundle, CABundleKey) != whole.Data[CABundleKey] {
					t.Errorf("the bundle did not stay, or the fault is not reported: %v", err)
				}
			}
			in.ServerCA, in.IngressCA = bundle(broken), bundle(good)
			requireFailure(t, in, CABundle, ServerCAName)
		})
	}

	in := healthyInputs(t)
	in.IngressCA = bundle(good)
	in.ServerCA = bundle(leaf(t, "expired", now.Add(-time.Second)))
	requireFailure(t, in, CABundle, "every certificate has expired")
	in.ServerCA = nil
	requireFailure(t, in, CABundle, ServerCAName+" does not exist")
}
