package diff

import (
	"bytes"
	"cmp"
	"crypto/x509"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	certutil "k8s.io/client-go/util/cert"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// content is what a file looks like: a value with a rule, an object, a list of objects, or none of these.
type content struct {
	rule   semantic.Rule
	object revision.Kind
	list   bool
}

// recognise is lenient, since it only chooses who does the strict reading.
func recognise(file []byte) content {
	var top struct {
		Kind     string      `json:"kind" yaml:"kind"`
		Clusters *[]struct{} `json:"clusters" yaml:"clusters"`
		Users    *[]struct{} `json:"users" yaml:"users"`
	}
	// A field of the wrong type still leaves the others filled in.
	if json.NewDecoder(bytes.NewReader(file)).Decode(&top) != nil {
		_ = yaml.Unmarshal(file, &top)
	}
	switch {
	case top.Kind == "ConfigMap":
		return content{object: revision.ConfigMap}
	case top.Kind == "Secret":
		return content{object: revision.Secret}
	case strings.HasSuffix(top.Kind, "List"):
		return content{list: true}
	case top.Kind == "Pod":
		return content{rule: semantic.Pod}
	case top.Kind == "KubeSchedulerConfiguration":
		return content{rule: semantic.SchedulerConfig}
	case top.Kind == "Config", top.Kind == "" && (top.Clusters != nil || top.Users != nil):
		return content{rule: semantic.Kubeconfig}
	// The PEM rules ignore the text around a block, which in another kind of document has meaning.
	case top.Kind == "" && isPEM(file):
		return content{rule: pemRule(file)}
	default:
		return content{}
	}
}

var (
	pemBlock = regexp.MustCompile(`(?s)-----BEGIN .*?(-----END [^\n]*|\z)`)
	// foreignLine is a line that is not blank, a comment, or what openssl prints beside a block.
	foreignLine = regexp.MustCompile(`(?m)^[^#\s].*`)
	opensslLine = regexp.MustCompile(`^(subject=|issuer=|Certificate:|Bag Attributes|Key Attributes|\x{feff}\s*$)`)
)

func isPEM(file []byte) bool {
	around := pemBlock.ReplaceAll(file, nil)
	return len(around) < len(file) && !slices.ContainsFunc(foreignLine.FindAll(around, -1), func(line []byte) bool { return !opensslLine.Match(line) })
}

// pemRule takes a file for a chain, in which order counts, if it starts with its only leaf or holds
// more than certificates.
func pemRule(file []byte) semantic.Rule {
	certificates, err := certutil.ParseCertsPEM(file)
	if err != nil || len(certificates) != bytes.Count(file, []byte("-----BEGIN ")) {
		return semantic.PEMBlocks
	}
	if !certificates[0].IsCA && !slices.ContainsFunc(certificates[1:], func(c *x509.Certificate) bool { return !c.IsCA }) {
		return semantic.PEMBlocks
	}
	return semantic.CABundle
}

// ruleFor chooses for a pair. A file that the rule cannot read is then compared by bytes, with the cause.
func ruleFor(a, b content) semantic.Rule {
	if a.rule == semantic.CABundle && b.rule == semantic.PEMBlocks {
		return semantic.PEMBlocks
	}
	return cmp.Or(a.rule, b.rule, semantic.Bytes)
}
