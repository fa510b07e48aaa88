// Package guess chooses a rule for values whose reader we do not know. A guess is lenient, since it
// only chooses who does the strict reading. It may cost a "different", but must never cause a wrong "same".
package guess

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Content is what a file looks like: a value with a rule, an object, a list of objects, or none of these.
type Content struct {
	Rule   semantic.Rule
	Object revision.Kind
	List   bool
}

// Recognise says what a file looks like.
func Recognise(file []byte) Content {
	var top struct {
		Kind            string
		Clusters, Users json.RawMessage
	}
	hasEntries := false
	// A field of the wrong type still leaves the others filled in.
	if json.NewDecoder(bytes.NewReader(file)).Decode(&top) == nil {
		hasEntries = top.Clusters != nil || top.Users != nil
	} else if documents, _ := yamltext.Documents(file); len(documents) > 0 {
		top.Kind = yamltext.Field(documents[0], "kind").Value
		hasEntries = len(yamltext.Field(documents[0], "clusters").Content)+len(yamltext.Field(documents[0], "users").Content) > 0
	}
	switch {
	case top.Kind == "ConfigMap":
		return Content{Object: revision.ConfigMap}
	case top.Kind == "Secret":
		return Content{Object: revision.Secret}
	case strings.HasSuffix(top.Kind, "List"):
		return Content{List: true}
	case top.Kind == "Pod":
		return Content{Rule: semantic.Pod}
	case top.Kind == "KubeSchedulerConfiguration":
		return Content{Rule: scheduler.ConfigRule}
	case top.Kind == "Config", top.Kind == "" && hasEntries:
		return Content{Rule: semantic.Kubeconfig}
	case top.Kind == "" && pemBlock.Match(file):
		return Content{Rule: pemRule(file)}
	default:
		return Content{}
	}
}

// RuleFor chooses for a pair, given what each looks like. A value that the rule cannot read is then
// compared by bytes, with the cause.
func RuleFor(kindA, kindB Content, a, b []byte) semantic.Rule {
	ruleA, ruleB := kindA.Rule, kindB.Rule
	if ruleA == semantic.CABundle && ruleB == semantic.PEMBlocks {
		ruleA = ruleB
	}
	return withoutDroppingText(cmp.Or(ruleA, ruleB, semantic.Bytes), a, b)
}

// conventional holds the keys whose names say what reads them.
var conventional = map[string]semantic.Rule{
	scheduler.PodKey: semantic.Pod, scheduler.KubeconfigKey: semantic.Kubeconfig,
	scheduler.CABundleKey: semantic.CABundle, "ca.crt": semantic.CABundle, "service-ca.crt": semantic.CABundle,
	"tls.crt": semantic.PEMBlocks, "tls.key": semantic.PEMBlocks,
}

// IsConventional reports whether a key's name says what reads it.
func IsConventional(key string) bool { return conventional[key] != "" }

// Resource returns the rules for two contents of an object that is not the scheduler's. A key's rule
// comes from its name, or else from its values.
func Resource(id revision.ID, from, to revision.Content) revision.Resource {
	pod, _ := scheduler.Resources().Named(scheduler.Pod.String())
	resource := revision.Resource{ID: id, Rules: map[string]semantic.Rule{}, Plain: pod.Plain}
	for key := range sets.KeySet(from.Data).Union(sets.KeySet(to.Data)) {
		a, b := []byte(from.Data[key]), []byte(to.Data[key])
		rule, named := conventional[key]
		switch {
		case bytes.Equal(a, b):
		case named:
			rule = withoutDroppingText(rule, a, b)
		default:
			rule = RuleFor(Recognise(a), Recognise(b), a, b)
		}
		if rule != "" && rule != semantic.Bytes {
			resource.Rules[key] = rule
		}
	}
	return resource
}

// settingsFiles are the other components' plain configuration. Their values are shown unless they look secret.
var settingsFiles = []string{"config", "cluster-policy-controller-config", "kube-apiserver-audit-policies"}

// OfControlPlane is Resource for a revisioned object of another static-pod operator, whose readers are partly known.
func OfControlPlane(id revision.ID, from, to revision.Content) revision.Resource {
	guessed := Resource(id, from, to)
	for key, value := range from.Data {
		if guessed.Rules[key] == semantic.CABundle && !IsConventional(key) {
			// Nothing says that the order of these certificates does not count.
			guessed.Rules[key] = semantic.PEMBlocks
		} else if guessed.Rules[key] == "" {
			guessed.Rules[key] = untyped(key, value)
		}
		if guessed.Rules[key] == semantic.Document && id.Kind == revision.ConfigMap && slices.Contains(settingsFiles, id.Name) {
			guessed.Rules[key] = semantic.Settings
		}
	}
	maps.DeleteFunc(guessed.Rules, func(_ string, rule semantic.Rule) bool { return rule == "" })
	return guessed
}

// untyped returns the rule that reads a value as a document of no known type, or "" if it is none.
// Only a key's name can promise that its reader takes YAML.
func untyped(key, value string) semantic.Rule {
	switch {
	case path.Ext(key) == ".yaml", path.Ext(key) == ".yml":
		return semantic.Document
	case strings.HasPrefix(strings.TrimSpace(value), "{"):
		return semantic.JSON
	default:
		return ""
	}
}
