package scheduler

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// renderPod keeps the latest revision's overrides while the field cannot be read, so that this holds up no other
// setting. overridesErr then says why.
func renderPod(in Inputs) (content revision.Content, overridesErr, err error) {
	overrides, overridesErr := overrideFlags(in)
	if overridesErr != nil {
		latest, ok := parsePod(in.Latest[Pod])
		if !ok {
			return content, nil, overridesErr
		}
		overrides = latest.args.overrides
	}
	content, err = podWith(in, overrides)
	return content, overridesErr, err
}

func podWith(in Inputs, overrides []string) (revision.Content, error) {
	if in.Release.Image == "" || in.Release.OperatorImage == "" {
		return revision.Content{}, errors.New("the operator's environment lacks IMAGE or OPERATOR_IMAGE; set both in its Deployment")
	}
	flags, err := schedulerFlags(in)
	if err != nil {
		return revision.Content{}, err
	}
	template, err := podTemplate()
	if err != nil {
		return revision.Content{}, err
	}
	pod := template.DeepCopy()
	in.Release.fill(pod.Spec.InitContainers)
	in.Release.fill(pod.Spec.Containers)
	pod.Spec.Containers[0].Args = slices.Concat(pod.Spec.Containers[0].Args, flags, overrides)
	encoded, err := encodePod(pod, overrides)
	if err != nil {
		return revision.Content{}, err
	}

	reason := in.Operator.Spec.ForceRedeploymentReason
	if size := len(encoded) + len(reason) + len(in.Release.GitVersion); size > corev1.MaxSecretSize {
		return revision.Content{}, fmt.Errorf("kubeschedulers.operator.openshift.io/cluster: spec.forceRedeploymentReason and spec.unsupportedConfigOverrides "+
			"make the pod's ConfigMap %d bytes, over the limit of %d; shorten them", size, corev1.MaxSecretSize)
	}
	return revision.Content{Data: map[string]string{
		PodKey:     encoded,
		forceKey:   reason,
		VersionKey: in.Release.GitVersion,
	}}, nil
}

// podTemplate is parsed once, since each sync renders the pod. Do not modify it.
var podTemplate = sync.OnceValues(func() (*corev1.Pod, error) {
	pod := &corev1.Pod{}
	return pod, loadAsset("pod.yaml", pod)
})

// decodePod gives nil for a manifest that does not parse. Both we and stock write JSON, so only an edited one
// needs the slow YAML parser.
var decodePod = remembering(func(text string) *corev1.Pod {
	if pod := new(corev1.Pod); json.Unmarshal([]byte(text), pod) == nil {
		return pod
	}
	if pod := new(corev1.Pod); yaml.Unmarshal([]byte(text), pod) == nil {
		return pod
	}
	return nil
})

// encodePod keeps the installer from replacing a placeholder inside a user's flag.
func encodePod(pod *corev1.Pod, userFlags []string) (string, error) {
	encoded, err := compactJSON(pod)
	if err != nil {
		return "", err
	}
	for _, flag := range userFlags {
		if !anyPlaceholder.MatchString(flag) {
			continue
		}
		quoted, err := compactJSON(flag)
		if err != nil {
			return "", err
		}
		encoded = strings.ReplaceAll(encoded, quoted, hidePlaceholders(quoted))
	}
	return encoded, nil
}

// schedulerFlags returns the flags that depend on the cluster, in the stock operator's order.
func schedulerFlags(in Inputs) ([]string, error) {
	var gates []string
	for _, name := range slices.Sorted(maps.Keys(in.FeatureGates)) {
		gates = append(gates, fmt.Sprintf("%s=%t", name, in.FeatureGates[name]))
	}
	flags := []string{gatesFlag + strings.Join(gates, ","), fmt.Sprintf("-v=%d", verbosity(in.Operator.Spec.LogLevel))}
	profile, err := tlsProfileFlags(in.APIServer)
	return slices.Concat(flags, servingFlags(in), profile), err
}

// verbosity is not library-go's mapping, which stops at 8: the scheduler logs its scores at 10.
func verbosity(level operatorv1.LogLevel) int {
	switch level {
	case operatorv1.Debug:
		return 4
	case operatorv1.Trace:
		return 6
	case operatorv1.TraceAll:
		return 10
	default:
		return 2
	}
}
