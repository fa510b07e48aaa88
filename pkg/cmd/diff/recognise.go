package diff

import (
	"bytes"
	"cmp"
	"crypto/x509"
	"encoding/json"
	"slices"

	"go.yaml.in/yaml/v3"
	certutil "k8s.io/client-go/util/cert"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// content is what a file looks like: a value with a rule, an object, or neither.
type content struct {
	rule   semantic.Rule
	object revision.Kind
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

// isPEM looks for a BEGIN line at the margin. One inside a YAML value is indented.
func isPEM(file []byte) bool {
	return bytes.HasPrefix(bytes.TrimLeft(file, "\ufeff \t"), []byte("-----BEGIN ")) || bytes.Contains(file, []byte("\n-----BEGIN "))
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
