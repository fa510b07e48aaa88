package semantic

import (
	"maps"
	"regexp"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// sealPodSecrets hides what only its place in a pod marks as a possible secret.
func sealPodSecrets(field string, n *node) (*node, error) {
	switch field {
	case "env":
		sealValuesUnless(n.items, mask.IsHarmlessVariable)
	case "httpHeaders":
		sealValuesUnless(n.items, mask.IsHarmlessHeader)
	case "exec":
		sealFlagValues(n.itemsOf("command"))
	case "containers", "initContainers", "ephemeralContainers":
		for _, container := range n.items {
			sealFlagValues(slices.Concat(container.itemsOf("command"), container.itemsOf("args")))
		}
	case "annotations":
		// It repeats the whole pod.
		if applied := n.fields[corev1.LastAppliedConfigAnnotation]; applied != nil {
			applied.seal()
		}
	}
	return n, nil
}

func sealValuesUnless(entries []*node, isHarmless func(name string) bool) {
	for _, entry := range entries {
		if value := entry.fields["value"]; value != nil && !isHarmless(entry.name) {
			value.seal()
		}
	}
}

var (
	bareFlag = regexp.MustCompile(`^-[^=\s]+$`)
	longName = regexp.MustCompile(`^--[a-z][a-z0-9-]*(=|$)`)
)

// sealFlagValues hides the argument after each flag whose name suggests a credential, unless it is the next flag.
func sealFlagValues(arguments []*node) {
	for i := 1; i < len(arguments); i++ {
		flag, value := arguments[i-1].value, arguments[i].value
		if bareFlag.MatchString(flag) && !longName.MatchString(value) && mask.IsCredential(flag, value) {
			arguments[i].seal()
		}
	}
}

// sealCredentialKeys hides what any map holds under the name of a credential, as an annotation or a
// plugin's args may.
func (n *node) sealCredentialKeys() {
	for key, child := range n.fields {
		if n.kind == mapping && child.shown == "" && mask.IsCredential(key, child.value) {
			child.seal()
		}
		child.sealCredentialKeys()
	}
	for _, item := range n.items {
		item.sealCredentialKeys()
	}
}

// sealLikelySecrets hides what looks like a secret in plain configuration: by its value, or by what stands beside it.
func (n *node) sealLikelySecrets() {
	if certificates, ok := describeCertificates([]byte(n.value)); ok {
		n.shown = certificates
	} else if mask.LooksGenerated(n.value) {
		n.seal()
	}
	// A name with a value may be a variable or a header.
	if name, value := n.fields["name"], n.fields["value"]; name != nil && value != nil && !mask.IsHarmlessVariable(name.value) {
		value.seal()
	}
	if key := n.fields["key"]; key != nil && mask.IsCredential("private-key", key.value) {
		key.seal()
	}
	sealFlagValues(n.items)
	for _, child := range slices.AppendSeq(slices.Clone(n.items), maps.Values(n.fields)) {
		if !child.sealed {
			child.sealLikelySecrets()
		}
	}
}

func (n *node) itemsOf(field string) []*node {
	if child := n.fields[field]; child != nil {
		return child.items
	}
	return nil
}

var (
	variablePath = regexp.MustCompile(`\.env(?:\[([^\]]*)\](\.valueFrom)?|$)`)
	headerPath   = regexp.MustCompile(`\.httpHeaders(?:\[([^\]]*)\]|$)`)
	// nestedValue is a variable's or a header's value inside a whole container or probe, as spell writes it.
	nestedValue = regexp.MustCompile(`(?s)(\b(?:env|httpHeaders): \[.*?\bvalue: ).*`)
)

// MaskedAgain applies today's masking to a difference that was stored, perhaps by a release that masked less.
func (d Difference) MaskedAgain() Difference {
	if variable := variablePath.FindStringSubmatch(d.Path); variable != nil && variable[2] == "" && !mask.IsHarmlessVariable(variable[1]) {
		return d.Masked()
	}
	if header := headerPath.FindStringSubmatch(d.Path); header != nil && !mask.IsHarmlessHeader(header[1]) {
		return d.Masked()
	}
	for _, shown := range []*string{&d.From, &d.To} {
		*shown = nestedValue.ReplaceAllString(mask.Secrets(*shown), "${1}"+mask.Masked)
	}
	return d
}
