package recert

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// places stands in for a store. test/nodes has the real one.
type places map[string]string

func (p places) rewrite(_ context.Context, change edit) (err error) {
	for place, content := range p {
		if p[place], err = change(place, content); err != nil {
			return err
		}
	}
	return nil
}

func (p places) verify(host string) error {
	pair, err := tls.X509KeyPair([]byte(p["cert"]), []byte(p["key"]))
	if err != nil {
		return err
	}
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(p["ca"]))
	_, err = pair.Leaf.Verify(x509.VerifyOptions{Roots: roots, DNSName: host})
	return err
}

func TestTwoPassesReviveAnExpiredCertificateAlikeInEveryPlace(t *testing.T) {
	ca, err := pki.NewCA("signer")
	must(t, err)
	cert, key, err := ca.Issue(pki.CertOptions{Hosts: []string{"api.old.test", "old", "192.0.2.1"}, NotAfter: time.Now().Add(-time.Minute)})
	must(t, err)
	copyOf := func(p places) string {
		return "# a comment\n" + p["cert"] + "data: " + base64.StdEncoding.EncodeToString([]byte(p["ca"]+p["key"])) + "\n"
	}
	p := places{"ca": string(ca.PEM()), "cert": string(cert), "key": string(key)}
	p["copy"] = copyOf(p)

	must(t, renew(t.Context(), p.rewrite, Move{}, endingAt(time.Now().Add(-time.Second))))
	if err := p.verify("api.old.test"); err == nil || !strings.Contains(err.Error(), "expired") {
		t.Errorf("after the first pass, verifying gives %v", err)
	}

	image := maps.Clone(p)
	move := Move{Domain: Change{"old.test", "new.test"}, Hostnames: []Change{{"old", "new"}}, Addresses: []Change{{"192.0.2.1", "192.0.2.2"}}}
	must(t, renew(t.Context(), p.rewrite, move, startingAt(time.Now())))
	for _, host := range []string{"api.new.test", "new", "192.0.2.2"} {
		must(t, p.verify(host))
	}
	for place := range p {
		if p[place] == image[place] {
			t.Errorf("%s was not renewed", place)
		}
	}
	if p["copy"] != copyOf(p) {
		t.Errorf("the copy has other values:\n%s", p["copy"])
	}

	delete(p, "ca")
	delete(p, "copy")
	foreign := maps.Clone(p)
	must(t, renew(t.Context(), p.rewrite, Move{}, startingAt(time.Now())))
	if !maps.Equal(p, foreign) {
		t.Error("a certificate without its issuer, or its key, was changed")
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
