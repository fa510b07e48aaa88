package scheduler

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// PodInputs is what a rendered pod shows of the inputs that it was rendered from.
type PodInputs struct {
	Release            Release
	RedeploymentReason string
	// FeatureGates are as in the flag, such as "Name=true".
	FeatureGates []string
	// LogLevel is empty for a verbosity that no level gives.
	LogLevel operatorv1.LogLevel
	// TLSProfile is Custom for flags that no other profile gives.
	TLSProfile configv1.TLSProfileType
	TLSFlags   []string
	// Overrides are as in the pod, such as "--name=value".
	Overrides []string
}

// ReadPod is the reverse of rendering the pod. It reads the stock operator's too. ok is false if the
// content holds no pod.
func ReadPod(content revision.Content) (in PodInputs, ok bool) {
	pod, err := decodePod(content)
	if err != nil || len(pod.Spec.Containers) == 0 {
		return in, false
	}
	in.RedeploymentReason = content.Data[forceKey]
	in.Release = Release{Image: pod.Spec.Containers[0].Image, GitVersion: content.Data[VersionKey]}
	for _, container := range pod.Spec.Containers[1:] {
		in.Release.OperatorImage = container.Image
		if at := slices.IndexFunc(container.Env, func(env corev1.EnvVar) bool { return env.Name == VersionVariable }); at >= 0 {
			in.Release.Version = container.Env[at].Value
		}
	}

	// Our own flags come in the order of schedulerFlags, and an override may repeat any of them.
	args := pod.Spec.Containers[0].Args
	args = args[max(0, slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "--feature-gates=") })):]
	take := func(prefix string) (value string) {
		if len(args) > 0 && strings.HasPrefix(args[0], prefix) {
			value, args = args[0][len(prefix):], args[1:]
		}
		return value
	}
	in.FeatureGates = strings.FieldsFunc(take("--feature-gates="), func(r rune) bool { return r == ',' })
	in.LogLevel = logLevelOf(take("-v="))
	for len(args) > 0 && (strings.Contains(args[0], servingCertDir) || strings.Contains(args[0], nodeCertDir)) {
		args = args[1:]
	}
	for _, flag := range []string{"--tls-cipher-suites=", "--tls-min-version="} {
		if value := take(flag); value != "" {
			in.TLSFlags = append(in.TLSFlags, flag+value)
		}
	}
	in.TLSProfile = tlsProfileOf(in.TLSFlags)
	for _, arg := range args {
		if !strings.HasPrefix(arg, "--") || !strings.Contains(arg, "=") {
			// No override gives this, so someone edited the pod. What follows may be a flag's secret value.
			break
		}
		in.Overrides = append(in.Overrides, strings.ReplaceAll(arg, "$$", "$"))
	}
	return in, true
}

func logLevelOf(value string) operatorv1.LogLevel {
	for _, level := range []operatorv1.LogLevel{operatorv1.Normal, operatorv1.Debug, operatorv1.Trace, operatorv1.TraceAll} {
		if strconv.Itoa(verbosity(level)) == value {
			return level
		}
	}
	return ""
}

func tlsProfileOf(flags []string) configv1.TLSProfileType {
	for _, name := range []configv1.TLSProfileType{configv1.TLSProfileIntermediateType, configv1.TLSProfileModernType, configv1.TLSProfileOldType} {
		known, _ := tlsProfileFlags(&configv1.APIServer{Spec: configv1.APIServerSpec{TLSSecurityProfile: &configv1.TLSSecurityProfile{Type: name}}})
		if slices.Equal(known, flags) {
			return name
		}
	}
	return configv1.TLSProfileCustomType
}

// ReadProfile returns the profile that a rendered config has, by what only that profile sets.
func ReadProfile(config revision.Content) configv1.SchedulerProfile {
	switch text := config.Data[ConfigKey]; {
	case strings.Contains(text, "MostAllocated"):
		return configv1.HighNodeUtilization
	case strings.Contains(text, "preScore") && strings.Contains(text, "*"):
		return configv1.NoScoring
	default:
		return configv1.LowNodeUtilization
	}
}

// IngressSubjects returns the subjects of a rendered bundle's certificates that came from the ingress
// CA. ok is false for a bundle that does not say, such as the stock operator's.
func IngressSubjects(bundle revision.Content) (subjects []string, ok bool) {
	err := json.Unmarshal([]byte(bundle.Annotations[ingressAnnotation]), &subjects)
	return subjects, err == nil
}
