// Package options reads the operator's own options, which are annotations on KubeScheduler/cluster:
// the CVO would undo a change to the Deployment, and unsupportedConfigOverrides blocks upgrades.
package options

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// Prefix starts the name of each option's annotation.
const Prefix = "kube-scheduler.operator.openshift.io/"

// Name is an option's name, without Prefix.
type Name string

// The options.
const (
	KubeconfigFormat   Name = "kubeconfig-format"
	APIEndpoint        Name = "api-endpoint"
	NodeServingCert    Name = "node-serving-cert"
	ClientCertRecovery Name = "client-cert-recovery"
	RevisionTrial      Name = staticpod.TrialOption
)

// Value is one of an option's choices.
type Value string

// The choices.
const (
	// Invalid stands for any value that is not a choice. It must change nothing that is running.
	Invalid Value = "invalid"

	JSON     Value = "json"
	YAML     Value = "yaml"
	Internal Value = "internal"
	Loopback Value = "loopback"
	Disabled Value = "disabled"
	Enabled  Value = "enabled"
	CSR      Value = "csr"
)

// choices lists each option's default first.
var choices = map[Name][]Value{
	KubeconfigFormat:   {JSON, YAML},
	APIEndpoint:        {Internal, Loopback},
	NodeServingCert:    {Disabled, Enabled},
	ClientCertRecovery: {Disabled, CSR},
	RevisionTrial:      {Enabled, Disabled},
}

// Names returns every option, sorted.
func Names() []Name { return slices.Sorted(maps.Keys(choices)) }

// Annotation returns the option's full name.
func (n Name) Annotation() string { return Prefix + string(n) }

// Default returns the value of an option that is not set.
func (n Name) Default() Value { return choices[n][0] }

// In returns the option's value. Values match in any letter case.
func (n Name) In(annotations map[string]string) Value {
	text, set := annotations[n.Annotation()]
	if !set {
		return n.Default()
	}
	if value := Value(strings.ToLower(text)); slices.Contains(choices[n], value) {
		return value
	}
	return Invalid
}

// Validate reports each unknown name under Prefix and each unknown value, with the choices.
func Validate(annotations map[string]string) error {
	const object = "kubeschedulers.operator.openshift.io/cluster"
	var errs []error
	for _, key := range slices.Sorted(maps.Keys(annotations)) {
		rest, ours := strings.CutPrefix(key, Prefix)
		switch name := Name(rest); {
		case !ours:
		case choices[name] == nil:
			errs = append(errs, fmt.Errorf("%s: annotation %s is no option, and is ignored; remove it, or use one of %s", object, key, Names()))
		case name.In(annotations) == Invalid:
			errs = append(errs, fmt.Errorf("%s: annotation %s is %.60q, so the option stays as it was; set it to one of %s", object, key, mask.Secrets(annotations[key]), choices[name]))
		}
	}
	return errors.Join(errs...)
}
