package semantic

import (
	"bytes"
	"crypto/ed25519"
	"crypto/x509"
	"crypto/x509/pkix"
	_ "embed"
	"encoding/pem"
	"flag"
	"math/big"
	"os"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	"sigs.k8s.io/yaml"
)

var (
	//go:embed testdata/kubeconfig.yaml
	kubeconfigYAML string
	//go:embed testdata/config.yaml
	configYAML string
	//go:embed testdata/pod.yaml
	podYAML string

	SchedulerConfig = NewTypedRule[*schedulerv1.KubeSchedulerConfiguration]("scheduler-config", schedulerv1.SchemeGroupVersion, schedulerv1.AddToScheme, "schedulerName")

	documents = map[Rule]string{Kubeconfig: kubeconfigYAML, SchedulerConfig: configYAML, Pod: podYAML}

	certA, certB, certC = newCertificate("a", 1), newCertificate("b", 2), newCertificate("c", 3)
	keyA, keyB          = newKey(1), newKey(2)
)

// TestMain fixes the seed of the property tests. RAPID_SEED or -rapid.seed picks another.
func TestMain(m *testing.M) {
	if os.Getenv("RAPID_SEED") == "" {
		check(flag.Set("rapid.seed", "1"))
	}
	check(flag.Set("rapid.nofailfile", "true"))
	m.Run()
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func privateKey(seed byte) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(bytes.Repeat([]byte{seed}, ed25519.SeedSize))
}

func encodePEM(blockType string, der []byte) string {
	return string(pem.EncodeToMemory(&pem.Block{Type: blockType, Bytes: der}))
}

func newKey(seed byte) string {
	return encodePEM("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(privateKey(seed))))
}

func newCertificate(name string, seed byte) string {
	key := privateKey(seed)
	template := &x509.Certificate{
		SerialNumber: big.NewInt(1),
		Subject:      pkix.Name{CommonName: name},
		NotAfter:     time.Date(2040, 1, 2, 0, 0, 0, 0, time.UTC),
	}
	return encodePEM("CERTIFICATE", must(x509.CreateCertificate(nil, template, template, key.Public(), key)))
}

// edit replaces the first occurrence of each old text, given as old, new pairs.
func edit(document string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(document, pairs[i]) {
			panic("the document lacks " + pairs[i])
		}
		document = strings.Replace(document, pairs[i], pairs[i+1], 1)
	}
	return document
}

func asJSON(document string) string { return string(must(yaml.YAMLToJSON([]byte(document)))) }

func asUTF16(document string) string {
	return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(document))
}

// testingT is what testing.T and rapid.T share.
type testingT interface {
	Helper()
	Fatalf(format string, args ...any)
}

// compare is Compare, with a check of what holds for every input.
func compare(t testingT, s Subject, from, to string) []Difference {
	t.Helper()
	a, b := []byte(from), []byte(to)
	differences := Compare(s, a, b)
	if reverse := Compare(s, b, a); (len(reverse) == 0) != (len(differences) == 0) {
		t.Fatalf("the verdict depends on the direction: %v against %v", differences, reverse)
	}
	if string(a) != from || string(b) != to {
		t.Fatalf("an input was modified")
	}
	for _, d := range differences {
		for _, field := range []string{d.From, d.To, d.Path, d.Note} {
			if !utf8.ValidString(field) {
				t.Fatalf("invalid UTF-8 in %#v", d)
			}
		}
		if max(len(d.From), len(d.To)) > maxShown || len(d.Path) > maxPath {
			t.Fatalf("unbounded text in %#v", d)
		}
		if strings.Contains(d.Note, "panicked") || strings.ContainsAny(d.String(), "\n\r\x1b") {
			t.Fatalf("bad description %q", d)
		}
	}
	return differences
}

func wantSame(t testingT, rule Rule, from, to string) {
	t.Helper()
	if differences := compare(t, Subject{Rule: rule}, from, to); len(differences) > 0 {
		t.Fatalf("want the same meaning, got %v", differences)
	}
}

func wantDifferent(t testingT, rule Rule, from, to string) []Difference {
	t.Helper()
	differences := compare(t, Subject{Rule: rule}, from, to)
	if len(differences) == 0 {
		t.Fatalf("missed a change from\n%s\nto\n%s", from, to)
	}
	return differences
}

// equivalence is a respelling of some base value, and a near miss that differs from it.
type equivalence struct{ name, same, nearMiss string }

func testEquivalences(t *testing.T, rule Rule, base string, cases []equivalence) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if c.same == base {
				t.Fatal("the case respells nothing")
			}
			wantSame(t, rule, base, c.same)
			wantDifferent(t, rule, base, c.nearMiss)
		})
	}
}
