package diff

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"fmt"
	"strings"
	"testing"
)

// certificate returns a CA's certificate. Only its names say who issued it.
func certificate(t *testing.T, subject, issuer string) string {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	der, err := x509.CreateCertificate(rand.Reader, &x509.Certificate{Subject: pkix.Name{CommonName: subject}, IsCA: true, BasicConstraintsValid: true},
		&x509.Certificate{Subject: pkix.Name{CommonName: issuer}}, public, private)
	if err != nil {
		t.Fatal(err)
	}
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der}))
}

func TestAGuessNeverGivesAWrongSame(t *testing.T) {
	root, other, leaf := certificate(t, "root", "root"), certificate(t, "other", "other"), certificate(t, "leaf", "root")
	for name, test := range map[string]struct {
		a, b string
		want verdict
		note string
	}{
		"an indented setting":        {"  verify: true\n" + root, "  verify: false\n" + root, different, "the text around them"},
		"a setting on one side":      {root, "verify = false\n" + root, different, "the text around them"},
		"a comment":                  {root + "#verify\n", root, different, "--as ca-bundle ignores"},
		"text on the last line":      {root, strings.TrimSpace(root) + " off\n", different, ""},
		"two labelled blocks swap":   {"a:\n" + root + "b:\n" + other, "a:\n" + other + "b:\n" + root, different, "order counts"},
		"a chain whose leaf is a CA": {leaf + root, root + leaf, different, "use --as ca-bundle"},
		"a bundle is reordered":      {root + other, other + root, same, "order and repeats of its certificates were ignored; for a chain, use --as pem"},
		"line ends":                  {"# ca\n" + root, strings.ReplaceAll("# ca\n"+root, "\n", "\r\n"), same, ""},
	} {
		inObject := func(key string) func(string) string {
			return func(value string) string {
				return fmt.Sprintf(`{"apiVersion":"v1","kind":"ConfigMap","data":{%q:%q}}`, key, value)
			}
		}
		for i, wrap := range []func(string) string{func(value string) string { return value }, inObject("settings")} {
			a, b := input{content: []byte(wrap(test.a))}, input{content: []byte(wrap(test.b))}
			for _, pair := range [][2]input{{a, b}, {b, a}} {
				if got, err := compare(pair[0], pair[1], ""); err != nil || got.Verdict != test.want || i == 0 && !strings.Contains(fmt.Sprint(got.Notes), test.note) {
					t.Errorf("%s (%d): got %+v, %v", name, i, got, err)
				}
			}
		}
	}
}

// This checks allocations and not time, which a busy machine would change.
func TestRepeatedKeysCostLinearMemory(t *testing.T) {
	allocations := func(lines int) float64 {
		text := strings.Repeat("a: 1\n", lines)
		return testing.AllocsPerRun(1, func() { _, _ = compare(input{content: []byte(text)}, input{content: []byte("kind: Pod\n" + text)}, "") })
	}
	if small, large := allocations(200), allocations(2000); large > 12*small {
		t.Errorf("ten times the lines take %.0f allocations, against %.0f", large, small)
	}
}
