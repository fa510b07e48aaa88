package scheduler

import (
	"regexp"

	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// serverLine is what released versions of recert look for, in place of parsing.
var serverLine = regexp.MustCompile(`(?m)^ *server: https://\S+$`)

// kubeconfigFormat returns the spelling of the scheduler's kubeconfig. While the option is invalid
// that is the one which the source has.
func kubeconfigFormat(in Inputs) options.Value {
	format := options.KubeconfigFormat.In(in.Operator.Annotations)
	switch {
	case format != options.Invalid:
		return format
	case in.KubeconfigSource != nil && serverLine.MatchString(in.KubeconfigSource.Data[KubeconfigKey]):
		return options.YAML
	default:
		return options.JSON
	}
}

// WithServerLine respells a kubeconfig as block YAML with an unquoted server line. It returns the
// text unchanged if it has such a line, or cannot get one with certainty that it means the same.
func WithServerLine(kubeconfig string) string {
	if serverLine.MatchString(kubeconfig) || semantic.Check(semantic.Kubeconfig, []byte(kubeconfig)) != nil {
		return kubeconfig
	}
	// This reads YAML as well.
	respelt, err := yaml.JSONToYAML([]byte(kubeconfig))
	if err != nil || !serverLine.Match(respelt) || len(semantic.Compare(semantic.Subject{Rule: semantic.Kubeconfig}, []byte(kubeconfig), respelt)) > 0 {
		return kubeconfig
	}
	return string(respelt)
}
