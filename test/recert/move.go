package recert

import (
	"crypto/x509"
	"net"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/clientcmd"
)

// ServerPattern is how every released recert finds the API URL in a ConfigMap. It misses JSON.
var ServerPattern = regexp.MustCompile(`server: https://api-int\.(.+):(\d+)`)

// Change is an old value and its new one, which may be the same.
type Change struct{ From, To string }

func (c Change) changes() bool { return c.From != c.To }

// Move is what differs at the new site.
type Move struct {
	Domain Change
	// Hostnames and Addresses have an entry for each node. The real tool takes only one.
	Hostnames, Addresses []Change
}

func (m Move) replacesNodes() bool {
	return m.Domain.changes() || slices.ContainsFunc(m.Addresses, Change.changes)
}

// edit makes the changes that concern no certificate.
func (m Move) edit(place, content string) (string, error) {
	switch {
	case strings.HasPrefix(place, registry+"operator.openshift.io/"):
		return m.renameNodeStatuses(content)
	case !m.Domain.changes():
		return content, nil
	case strings.HasPrefix(place, registry+"config.openshift.io/infrastructures/"):
		return m.inDomain(content), nil
	case strings.HasPrefix(place, configMapsAt):
		return ServerPattern.ReplaceAllString(content, "server: https://api-int."+m.Domain.To+":$2"), nil
	case !strings.HasPrefix(place, registry) && filepath.Base(place) == "kubeconfig":
		return m.moveKubeconfig(content)
	}
	return content, nil
}

func (m Move) inDomain(text string) string {
	return strings.ReplaceAll(text, "."+m.Domain.From, "."+m.Domain.To)
}

// moveKubeconfig parses the file and writes it as YAML, whatever it was.
func (m Move) moveKubeconfig(content string) (string, error) {
	if m.inDomain(content) == content {
		return content, nil
	}
	config, err := clientcmd.Load([]byte(content))
	if err != nil {
		return "", err
	}
	for _, cluster := range config.Clusters {
		cluster.Server = m.inDomain(cluster.Server)
	}
	written, err := clientcmd.Write(*config)
	return string(written), err
}

// renameNodeStatuses keeps each node's revisions. The object's managedFields still have the old name.
func (m Move) renameNodeStatuses(content string) (string, error) {
	var operator unstructured.Unstructured
	if err := operator.UnmarshalJSON([]byte(content)); err != nil {
		return "", err
	}
	statuses, found, err := unstructured.NestedSlice(operator.Object, "status", "nodeStatuses")
	if err != nil || !found {
		return content, err
	}
	for _, entry := range statuses {
		if status, ok := entry.(map[string]any); ok {
			name, _ := status["nodeName"].(string)
			status["nodeName"] = changed(m.Hostnames, name)
		}
	}
	if err := unstructured.SetNestedSlice(operator.Object, statuses, "status", "nodeStatuses"); err != nil {
		return "", err
	}
	encoded, err := operator.MarshalJSON()
	return string(encoded), err
}

// renameIn moves the names and addresses for which a certificate is valid. One that has the new name too keeps both.
func (m Move) renameIn(certificate *x509.Certificate) {
	names := slices.Clone(certificate.DNSNames)
	for i, name := range names {
		if renamed := changed(m.Hostnames, m.inDomain(name)); !slices.Contains(certificate.DNSNames, renamed) {
			names[i] = renamed
		}
	}
	addresses := slices.Clone(certificate.IPAddresses)
	for i, address := range addresses {
		addresses[i] = net.ParseIP(changed(m.Addresses, address.String()))
	}
	certificate.DNSNames, certificate.IPAddresses = names, addresses
}

func changed(changes []Change, value string) string {
	if at := slices.IndexFunc(changes, func(c Change) bool { return c.From == value }); at >= 0 {
		return changes[at].To
	}
	return value
}
