package admin

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Respelling changes the bytes of one value, and not its meaning.
type Respelling struct {
	ID      revision.ID
	Key     string
	Rewrite func(string) string
}

// Respellings returns one for each structured resource. Each changes the bytes when repeated, too.
func (a *Admin) Respellings() []Respelling {
	return []Respelling{
		{scheduler.Kubeconfig, scheduler.KubeconfigKey, a.AsYAML},
		{scheduler.CertSyncerKubeconfig, scheduler.KubeconfigKey, a.AsYAML},
		{scheduler.Config, scheduler.ConfigKey, a.Indented},
		{scheduler.Pod, scheduler.PodKey, a.Indented},
		{scheduler.CABundle, scheduler.CABundleKey, Reordered},
		{scheduler.ServingCert, "tls.crt", func(pem string) string { return pem + "\n" }},
		{scheduler.RecoveryToken, "ca.crt", func(pem string) string { return pem + "\n" }},
	}
}

// AsYAML respells a document as block YAML under one more comment than it had.
func (a *Admin) AsYAML(document string) string {
	a.T.Helper()
	asJSON, err := yaml.YAMLToJSON([]byte(document))
	a.Must(err)
	asYAML, err := yaml.JSONToYAML(asJSON)
	a.Must(err)
	const comment = "# respelt\n"
	return strings.Repeat(comment, strings.Count(document, comment)+1) + string(asYAML)
}

// Indented pretty-prints JSON, and adds a newline. YAML only gets the newline.
func (a *Admin) Indented(document string) string {
	a.T.Helper()
	if !json.Valid([]byte(document)) {
		return document + "\n"
	}
	var indented bytes.Buffer
	a.Must(json.Indent(&indented, []byte(document), "", "  "))
	return indented.String() + "\n"
}

// Reordered reverses a bundle's certificates, and drops or restores its final newline.
func Reordered(bundle string) string {
	const end = "-----END CERTIFICATE-----\n"
	blocks := strings.SplitAfter(strings.TrimSpace(bundle)+"\n", end)
	slices.Reverse(blocks)
	if strings.HasSuffix(bundle, "\n") {
		return strings.TrimSuffix(strings.Join(blocks, ""), "\n")
	}
	return strings.Join(blocks, "")
}

// Relocated returns an edit that sets a kubeconfig's server through a YAML library, as recert does.
func (a *Admin) Relocated(url string) func(string) string {
	return func(kubeconfig string) string {
		a.T.Helper()
		config, err := clientcmd.Load([]byte(kubeconfig))
		a.Must(err)
		for _, cluster := range config.Clusters {
			cluster.Server = url
		}
		written, err := clientcmd.Write(*config)
		a.Must(err)
		return string(written)
	}
}

// Relocate moves Infrastructure, the kubeconfig's source and these revisions' copies to a new URL.
// The operator must be stopped.
func (a *Admin) Relocate(url string, copies ...int32) {
	a.T.Helper()
	a.SetURL(url)
	for _, n := range append(copies, 0) {
		a.Rewrite(scheduler.Kubeconfig, n, scheduler.KubeconfigKey, a.Relocated(url))
	}
}
