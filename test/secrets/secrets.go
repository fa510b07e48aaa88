// Package secrets makes up awkward secrets, and knows the places of a pod that can hold one.
package secrets

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"sigs.k8s.io/yaml"
)

// mark is in every word of a secret, so that any part of one can be found.
const mark = "s3cret"

// New returns a secret that has a space, both quotes, "=" and a line break between its words.
func New(random *rand.Rand) string {
	others := []string{",", "@", "&", "\\", "\t", "/", ":", "; ", " --", "\r\n", "$", "#", "?", ")"}
	separators := []string{" ", `"`, "'", "=", "\n", others[random.IntN(len(others))], others[random.IntN(len(others))]}
	random.Shuffle(len(separators), func(i, j int) { separators[i], separators[j] = separators[j], separators[i] })
	starts := []string{"", "", "", " ", `"`, "'", "true ", "/etc/x ", "12/", "true; ", "false\n", "/tmp/a -"}
	secret := starts[random.IntN(len(starts))]
	for _, separator := range append(separators, "") {
		secret += fmt.Sprint(mark, random.IntN(1000), separator)
	}
	return secret
}

// Shows reports whether a text holds any word of a secret.
func Shows(text string) bool { return strings.Contains(text, mark) }

// Excerpt returns the first place at which a text Shows a secret.
func Excerpt(text string) string {
	at := max(0, strings.Index(text, mark))
	return text[max(0, at-200):min(len(text), at+100)]
}

// Put puts a secret into a pod, or into its first container.
type Put func(pod *corev1.Pod, container *corev1.Container, secret string)

func argument(format string) Put {
	return func(_ *corev1.Pod, c *corev1.Container, secret string) {
		c.Args = append(c.Args, fmt.Sprintf(format, secret))
	}
}

func script(format string) Put {
	return func(_ *corev1.Pod, c *corev1.Container, secret string) {
		c.Command = []string{"/bin/sh", "-c", fmt.Sprintf(format, "'"+strings.ReplaceAll(secret, "'", `'\''`)+"'")}
	}
}

// InPod lists the places.
var InPod = map[string]Put{
	"a flag":                    argument("--db-password=%s"),
	"a setting inside a flag":   argument("--options=retries=3,secret=%s"),
	"JSON inside a flag":        argument(`--options={"retries":3,"password":%q}`),
	"a URL's user":              argument("--master=https://me:%s@host"),
	"a URL's query":             argument("--master=https://host?access_token=%s"),
	"an address's user":         argument("--proxy=me:%s@host:3128"),
	"a flag in a script":        script("exec x --token %s --v=2"),
	"a quoted flag in a script": script(`exec x "--password" %s`),
	"a variable in a script":    script("export DB_PASS=%s\nexec x"),
	"a header in a script":      script("curl -H Authorization:%s host"),
	"the argument after a flag": func(_ *corev1.Pod, c *corev1.Container, secret string) {
		c.Args = append(c.Args, "--token", secret)
	},
	"the argument after the command": func(_ *corev1.Pod, c *corev1.Container, secret string) {
		c.Command, c.Args = append(c.Command, "--token"), append([]string{secret}, c.Args...)
	},
	"a variable": func(_ *corev1.Pod, c *corev1.Container, secret string) {
		c.Env = append(c.Env, corev1.EnvVar{Name: "UPSTREAM", Value: secret})
	},
	"a probe's header": func(_ *corev1.Pod, c *corev1.Container, secret string) {
		c.StartupProbe = &corev1.Probe{ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{
			Port: intstr.FromInt32(1), HTTPHeaders: []corev1.HTTPHeader{{Name: "X-Tenant", Value: secret}},
		}}}
	},
	"a hook's command": func(_ *corev1.Pod, c *corev1.Container, secret string) {
		c.Lifecycle = &corev1.Lifecycle{PreStop: &corev1.LifecycleHandler{Exec: &corev1.ExecAction{Command: []string{"x", "--password", secret}}}}
	},
	"an annotation": func(pod *corev1.Pod, _ *corev1.Container, secret string) {
		metav1.SetMetaDataAnnotation(&pod.ObjectMeta, "example.com/db-password", secret)
	},
}

// PodWith returns a pod's manifest with a secret put into it.
func PodWith(manifest string, put Put, secret string) string {
	var pod corev1.Pod
	utilruntime.Must(yaml.Unmarshal([]byte(manifest), &pod))
	put(&pod, &pod.Spec.Containers[0], secret)
	encoded, err := json.Marshal(pod)
	utilruntime.Must(err)
	return string(encoded)
}
