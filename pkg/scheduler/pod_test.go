package scheduler

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// installedPod returns the pod as the installer writes it for revision 7.
func installedPod(t *testing.T, in Inputs) *corev1.Pod {
	t.Helper()
	text := strings.NewReplacer("REVISION", "7", "NODE_NAME", "node", "NODE_ENVVAR_NAME", "node").Replace(rendered(t, in, Pod, PodKey))
	pod, err := resourceread.ReadPodV1([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return pod
}

func TestSchedulerArguments(t *testing.T) {
	in := healthyInputs(t)
	in.APIServer = &configv1.APIServer{Spec: configv1.APIServerSpec{TLSSecurityProfile: &configv1.TLSSecurityProfile{
		Type:   configv1.TLSProfileCustomType,
		Custom: &configv1.CustomTLSProfile{TLSProfileSpec: configv1.TLSProfileSpec{Ciphers: []string{"ECDHE-RSA-AES128-GCM-SHA256"}, MinTLSVersion: "VersionTLS11"}},
	}}}
	in.Operator.Spec.ObservedConfig.Raw = []byte(`{"servingInfo":{"minTLSVersion":"Stale"}}`)
	in.Operator.Spec.UnsupportedConfigOverrides.Raw = []byte(`{"arguments":{"z":["2","1"],"master":"https://localhost:1234","none":[]}}`)
	const res = "/etc/kubernetes/static-pod-resources"
	if diff := cmp.Diff([]string{
		"--config=" + res + "/configmaps/config/config.yaml",
		"--cert-dir=/var/run/kubernetes",
		"--authentication-kubeconfig=" + res + "/configmaps/scheduler-kubeconfig/kubeconfig",
		"--authorization-kubeconfig=" + res + "/configmaps/scheduler-kubeconfig/kubeconfig",
		"--feature-gates=A=true,B=false",
		"-v=2",
		"--tls-cert-file=" + res + "/secrets/serving-cert/tls.crt",
		"--tls-private-key-file=" + res + "/secrets/serving-cert/tls.key",
		"--tls-cipher-suites=TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256",
		"--tls-min-version=VersionTLS11",
		"--master=https://localhost:1234", "--z=2", "--z=1",
	}, installedPod(t, in).Spec.Containers[0].Args); diff != "" {
		t.Error(diff)
	}
}

func TestLogLevels(t *testing.T) {
	for level, flag := range map[operatorv1.LogLevel]string{"": "-v=2", "Loud": "-v=2", "Normal": "-v=2", "Debug": "-v=4", "Trace": "-v=6", "TraceAll": "-v=10"} {
		in := healthyInputs(t)
		in.Operator.Spec.LogLevel = level
		if args := installedPod(t, in).Spec.Containers[0].Args; !slices.Contains(args, flag) {
			t.Errorf("level %q gives %v", level, args)
		}
	}
}

func TestThePodStartsFastAndHoldsNoHostName(t *testing.T) {
	in := healthyInputs(t)
	pod := installedPod(t, in)
	container := pod.Spec.Containers[0]
	var probes []string
	for _, p := range []*corev1.Probe{container.LivenessProbe, container.ReadinessProbe} {
		probes = append(probes, fmt.Sprintf("%s after %ds within %ds", p.HTTPGet.Path, p.InitialDelaySeconds, p.TimeoutSeconds))
	}
	if want := []string{"healthz after 180s within 10s", "readyz after 0s within 10s"}; !slices.Equal(probes, want) {
		t.Errorf("the probes are %q", probes)
	}
	if p := container.StartupProbe; p != nil {
		t.Errorf("the startup probe is %+v", p)
	}
	var images []string
	for _, container := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		images = append(images, container.Image)
	}
	if !slices.Equal(images, []string{"hyperkube:1", "hyperkube:1", "operator:1", "operator:1"}) || pod.Labels["revision"] != "7" {
		t.Errorf("the pod has the images %v and labels %v", images, pod.Labels)
	}
	if text := rendered(t, in, Pod, PodKey); strings.Contains(text, "example.test") || !strings.Contains(text, `"value":"4.23.0"`) {
		t.Errorf("the pod should name the release and not the domain: %s", text)
	}
}

func TestThePodNeedsTheServingCertOnlyIfItNamesIt(t *testing.T) {
	in := healthyInputs(t)
	if needs := podNeeds(Render(in).Objects[Pod]); len(needs) != 1 {
		t.Errorf("with the Secret, the pod needs %v", needs)
	}
	delete(in.Copied, ServingCert)
	if needs := podNeeds(Render(in).Objects[Pod]); len(needs) != 0 {
		t.Errorf("without the Secret, the pod needs %v", needs)
	}
}

func TestAnOverrideStaysText(t *testing.T) {
	in := healthyInputs(t)
	in.Operator.Spec.UnsupportedConfigOverrides.Raw = []byte(`{"arguments":{"a":"\\REVISION \"NODE_NAME\"\n<$(HOME)>"}}`)
	pod := installedPod(t, in)
	args := pod.Spec.Containers[0].Args
	// The kubelet reads $$ as $.
	if got, want := args[len(args)-1], "--a=\\REVISION \"NODE_NAME\"\n<$$(HOME)>"; got != want || pod.Labels["revision"] != "7" {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMalformedOverrideFailsThePod(t *testing.T) {
	for overrides, says := range map[string]string{
		`[]`:                                    "is not a map",
		`{"argument":{}}`:                       `unknown key "argument"`,
		`{"arguments":["--v=2"]}`:               ".arguments is not a map",
		`{"arguments":{"good":"1","bad":7}}`:    `.arguments["bad"] is neither`,
		`{"arguments":{"bad":null}}`:            `.arguments["bad"] is neither`,
		`{"arguments":{"bad":["s3cret",null]}}`: `.arguments["bad"] is neither`,
		`{"arguments":{"bad":["s3cret",true]}}`: `.arguments["bad"] is neither`,
		`{"arguments":{"bad":"\u0000"}}`:        "NUL",
		`{"arguments":{"--v":"2"}}`:             "without its dashes",
		`{"arguments":{"":"2"}}`:                "without its dashes",
	} {
		in := healthyInputs(t)
		in.Operator.Spec.UnsupportedConfigOverrides.Raw = []byte(overrides)
		if message := requireFailure(t, in, Pod, says); strings.Contains(message, "s3cret") {
			t.Errorf("the error quotes a value: %s", message)
		}
	}
}

func TestAPodTooLargeForAConfigMapIsRefused(t *testing.T) {
	in := healthyInputs(t)
	in.Operator.Spec.ForceRedeploymentReason = strings.Repeat("x", 1<<20)
	requireFailure(t, in, Pod, "spec.forceRedeploymentReason")
}

// Any change to this file rolls every cluster that upgrades, so it must be made on purpose.
func TestTheDefaultPod(t *testing.T) {
	want, err := os.ReadFile("testdata/default-pod.json")
	if got := rendered(t, healthyInputs(t), Pod, PodKey); err != nil || got != string(want) {
		t.Errorf("%v; got:\n%s", err, got)
	}
}

// This runs the init container's own script, with its two paths moved.
func TestThePodReportsItsKubeconfigUnlessThatHoldsACredential(t *testing.T) {
	in := healthyInputs(t)
	ours := rendered(t, in, Kubeconfig, KubeconfigKey)
	for kubeconfig, reported := range map[string]bool{
		ours: true, WithServerLine(ours): true, `"$(exit 1)" %s \n`: true, "": false,
		ours + "\ntoken: s3cret": false, `{"token":"s3cret"}`: false, "client-key-data: s3cret": false, "password : s3cret": false,
		"server: https://u:s3cret@host": false, "exec:\n  args: [s3cret]": false,
	} {
		dir := t.TempDir()
		if kubeconfig != "" {
			if err := os.WriteFile(filepath.Join(dir, "kubeconfig"), []byte(kubeconfig), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		script := "ss() { :; }\n" + strings.NewReplacer("/etc/kubernetes/static-pod-resources/configmaps/scheduler-kubeconfig", dir, "/dev/termination-log", dir+"/report").
			Replace(installedPod(t, in).Spec.InitContainers[0].Args[0])
		if out, err := exec.Command("bash", "-c", script).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		if got, _ := os.ReadFile(filepath.Join(dir, "report")); reported && string(got) != strings.TrimSpace(kubeconfig) || !reported && len(got) > 0 {
			t.Errorf("for %q it reports %q", kubeconfig, got)
		}
	}
}

func TestAnEditedPodIsStillReadBack(t *testing.T) {
	const plain = `{"spec":{"containers":[{"image":"hyperkube"}]}}`
	for _, text := range []string{
		plain,
		plain + " # edited",
		"{spec: {containers: [{image: hyperkube}]}}",
		"metadata:\n  labels:\n    scheduler: true\nspec:\n  containers:\n  - image: hyperkube\n",
	} {
		if in, ok := ReadPod(revision.Content{Data: map[string]string{PodKey: text}}); !ok || in.Release.Image != "hyperkube" {
			t.Errorf("%s gives %+v, %t", text, in.Release, ok)
		}
	}
}
