package scheduler

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"sync"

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
	TLSFlags []string
	// Overrides are as in the pod, such as "--name=value".
	Overrides []string
}

// ReadPod is the reverse of rendering the pod. It reads the stock operator's too. ok is false if the
// content holds no pod.
func ReadPod(content revision.Content) (in PodInputs, ok bool) {
	pod, ok := parsePod(content)
	return pod.PodInputs, ok
}

// parsedPod is a pod's ConfigMap, taken apart so that it can be put together with other values.
type parsedPod struct {
	PodInputs
	manifest *corev1.Pod
	args     arguments
}

// arguments are the scheduler's, in their order. head is the template's. tail is what someone has added by hand.
type arguments struct{ head, gates, level, serving, tls, overrides, tail []string }

func (a arguments) all() []string {
	return slices.Concat(a.head, a.gates, a.level, a.serving, a.tls, a.overrides, a.tail)
}

const gatesFlag = "--feature-gates="

// splitArguments goes by position, since an override may repeat any of our own flags.
func splitArguments(args []string) (a arguments) {
	take := func(most int, matches func(string) bool) (taken []string) {
		for len(taken) < most && len(args) > 0 && matches(args[0]) {
			taken, args = append(taken, args[0]), args[1:]
		}
		return taken
	}
	one := func(prefix string) []string {
		return take(1, func(arg string) bool { return strings.HasPrefix(arg, prefix) })
	}
	a.head = take(slices.IndexFunc(args, func(arg string) bool { return strings.HasPrefix(arg, gatesFlag) }), func(string) bool { return true })
	a.gates = one(gatesFlag)
	a.level = one("-v=")
	a.serving = take(len(args), func(arg string) bool {
		return strings.Contains(arg, servingCertDir) || strings.Contains(arg, nodeCertDir)
	})
	a.tls = append(one("--tls-cipher-suites="), one("--tls-min-version=")...)
	// No override gives any other argument. What follows one may be a flag's secret value.
	a.overrides = take(len(args), func(arg string) bool { return strings.HasPrefix(arg, "--") && strings.Contains(arg, "=") })
	a.tail = args
	return a
}

func parsePod(content revision.Content) (p parsedPod, ok bool) {
	pod := decodePod(content.Data[PodKey])
	if pod == nil || len(pod.Spec.Containers) == 0 {
		return p, false
	}
	p.manifest, p.args = pod, splitArguments(pod.Spec.Containers[0].Args)
	p.RedeploymentReason = content.Data[forceKey]
	p.Release = Release{Image: pod.Spec.Containers[0].Image, GitVersion: content.Data[VersionKey]}
	for _, container := range pod.Spec.Containers[1:] {
		p.Release.OperatorImage = container.Image
		if at := slices.IndexFunc(container.Env, func(env corev1.EnvVar) bool { return env.Name == VersionVariable }); at >= 0 {
			p.Release.Version = container.Env[at].Value
		}
	}
	p.FeatureGates = strings.FieldsFunc(strings.TrimPrefix(strings.Join(p.args.gates, ""), gatesFlag), func(r rune) bool { return r == ',' })
	p.LogLevel = logLevelOf(strings.TrimPrefix(strings.Join(p.args.level, ""), "-v="))
	p.TLSFlags = p.args.tls
	for _, arg := range p.args.overrides {
		p.Overrides = append(p.Overrides, strings.ReplaceAll(arg, "$$", "$"))
	}
	return p, true
}

// content puts the pod's ConfigMap together again.
func (p parsedPod) content() revision.Content {
	p.manifest = p.manifest.DeepCopy()
	p.manifest.Spec.Containers[0].Args = p.args.all()
	// What was decoded from JSON can be encoded.
	encoded, _ := encodePod(p.manifest, p.args.overrides)
	return revision.Content{Data: map[string]string{PodKey: encoded, forceKey: p.RedeploymentReason, VersionKey: p.Release.GitVersion}}
}

// WithOverrides returns a rendered pod with these flags for its overrides, whatever they are.
func WithOverrides(content revision.Content, flags []string) revision.Content {
	pod, ok := parsePod(content)
	if !ok {
		return content
	}
	pod.args.overrides = flags
	return pod.content()
}

func logLevelOf(value string) operatorv1.LogLevel {
	for _, level := range []operatorv1.LogLevel{operatorv1.Normal, operatorv1.Debug, operatorv1.Trace, operatorv1.TraceAll} {
		if strconv.Itoa(verbosity(level)) == value {
			return level
		}
	}
	return ""
}

// namedTLSProfiles is worked out once, since a pod is read many times.
var namedTLSProfiles = sync.OnceValue(func() map[configv1.TLSProfileType][]string {
	flags := map[configv1.TLSProfileType][]string{}
	for _, name := range []configv1.TLSProfileType{configv1.TLSProfileIntermediateType, configv1.TLSProfileModernType, configv1.TLSProfileOldType} {
		flags[name], _ = tlsProfileFlags(&configv1.APIServer{Spec: configv1.APIServerSpec{TLSSecurityProfile: &configv1.TLSSecurityProfile{Type: name}}})
	}
	return flags
})

func tlsProfileOf(flags []string) configv1.TLSProfileType {
	for name, known := range namedTLSProfiles() {
		if slices.Equal(known, flags) {
			return name
		}
	}
	return configv1.TLSProfileCustomType
}

// DescribeTLS names the profile that gives these flags, with the version and the ciphers of a custom one.
func DescribeTLS(flags []string) []string {
	profile := tlsProfileOf(flags)
	items := []string{string(profile)}
	if profile == configv1.TLSProfileCustomType {
		for _, flag := range slices.Backward(flags) {
			_, value, _ := strings.Cut(flag, "=")
			items = append(items, strings.Split(value, ",")...)
		}
	}
	return items
}

// IngressSubjects returns the subjects of a rendered bundle's certificates that came from the ingress
// CA. ok is false for a bundle that does not say, such as the stock operator's.
func IngressSubjects(bundle revision.Content) (subjects []string, ok bool) {
	err := json.Unmarshal([]byte(bundle.Annotations[ingressAnnotation]), &subjects)
	return subjects, err == nil
}
