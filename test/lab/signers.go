package lab

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// Signer is one of the authorities that OpenShift keeps apart, by the name of its certificate. The lab's
// own CA is one more: it signs the clients, and the certificate for the API server's addresses.
type Signer string

// The signers.
const (
	LoadBalancerSigner Signer = "kube-apiserver-lb-signer"
	LocalhostSigner    Signer = "kube-apiserver-localhost-signer"
	RecoverySigner     Signer = "localhost-recovery-serving-signer"
	IngressSigner      Signer = "ingress-operator@1700000000"
)

// ServerSigners are those of the certificates that the API server chooses by the name that a client asks for.
var ServerSigners = []Signer{LoadBalancerSigner, LocalhostSigner, RecoverySigner}

// Hosts returns the names in the signer's certificate.
func (s Signer) Hosts() []string {
	return map[Signer][]string{
		LoadBalancerSigner: {SeedHost, MovedHost},
		LocalhostSigner:    {"localhost"},
		RecoverySigner:     {"localhost-recovery"},
		IngressSigner:      {pki.IngressHost},
	}[s]
}

// LoadCA returns the lab's own authority, for a process that did not start the lab in dir.
func LoadCA(dir string) (*pki.CA, error) {
	return pki.LoadCA(filepath.Join(dir, CACertFile), filepath.Join(dir, CAKeyFile))
}

// Load returns the authority that the lab in dir started with.
func (s Signer) Load(dir string) (*pki.CA, error) {
	return pki.LoadCA(filepath.Join(dir, string(s)+".crt"), filepath.Join(dir, string(s)+".key"))
}

// servingFile holds the certificate and its key, so that one rename replaces both.
func (s Signer) servingFile(dir string) string { return filepath.Join(dir, string(s)+"-serving.pem") }

// Serve gives the API server of the lab in dir a certificate from ca, for the signer's hosts. A running
// server takes it up within a minute, and usually at once.
func (s Signer) Serve(dir string, ca *pki.CA) error {
	cert, key, err := ca.Issue(pki.CertOptions{CommonName: s.Hosts()[0], Hosts: s.Hosts()})
	if err != nil {
		return err
	}
	return errors.Join(s.save(dir, ca), replaceFile(s.servingFile(dir), slices.Concat(cert, key)))
}

// save makes ca the one that Load returns.
func (s Signer) save(dir string, ca *pki.CA) error {
	path := filepath.Join(dir, string(s))
	return errors.Join(os.WriteFile(path+".crt", ca.PEM(), 0o600), os.WriteFile(path+".key", ca.KeyPEM(), 0o600))
}

// SetRootCA sets the bundle that kube-controller-manager puts into every token Secret as ca.crt. The lab
// with nodes then restarts it, as a rollout does on OpenShift.
func SetRootCA(dir, bundle string) error {
	return replaceFile(filepath.Join(dir, RootCAFile), []byte(bundle))
}

func replaceFile(path string, content []byte) error {
	if err := os.WriteFile(path+".new", content, 0o600); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}

// bundles are the two that the scheduler's operator reads.
type bundles struct{ server, ingress string }

// makeSigners writes the signers and the API server's certificates into dir.
func makeSigners(dir string, own *pki.CA) (b bundles, err error) {
	for _, signer := range append(slices.Clone(ServerSigners), IngressSigner) {
		ca, err := pki.NewCA(string(signer))
		if err != nil {
			return b, err
		}
		if signer == IngressSigner {
			b.ingress, err = ca.IngressBundle()
		} else {
			b.server += string(ca.PEM())
			err = signer.Serve(dir, ca)
		}
		if err := errors.Join(err, signer.save(dir, ca)); err != nil {
			return b, fmt.Errorf("writing signer %s: %w", signer, err)
		}
	}
	b.server += string(own.PEM())
	return b, SetRootCA(dir, b.server+b.ingress)
}
