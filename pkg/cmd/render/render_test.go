package render

import (
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	"sigs.k8s.io/yaml"
)

const (
	podFile       = "out/bootstrap-manifests/kube-scheduler-pod.yaml"
	namespaceFile = "out/manifests/00_openshift-kube-scheduler-ns.yaml"
	crdHeader     = "kind: CustomResourceDefinition\nmetadata:\n  name: " + crdName + "\n"
)

// run renders as bootkube does, in a directory that holds the inputs. It returns the new entries.
func run(t *testing.T, inputs map[string]string, args ...string) (map[string]string, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range inputs {
		if err := writeAll([]file{{name, []byte(content)}}); err != nil {
			t.Fatal(err)
		}
	}
	before := tree(t)
	cmd := NewCommand()
	cmd.SetOut(io.Discard)
	cmd.SetErr(io.Discard)
	cmd.SetArgs(append([]string{"--manifest-image=hyperkube:1", "--asset-input-dir=tls", "--asset-output-dir=out", "--config-output-file=out/config"}, args...))
	err := cmd.Execute()
	after := tree(t)
	maps.DeleteFunc(after, func(name, content string) bool { old, had := before[name]; return had && old == content })
	return after, err
}

func tree(t *testing.T) map[string]string {
	entries := map[string]string{}
	if err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		content, _ := os.ReadFile(path)
		entries[path] = string(content)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return entries
}

func decode[T any](t *testing.T, content string) (value T) {
	t.Helper()
	if err := yaml.UnmarshalStrict([]byte(content), &value); err != nil || content == "" {
		t.Fatalf("%v in %q", err, content)
	}
	return value
}

func TestBootkubesCall(t *testing.T) {
	out, err := run(t, nil)
	if names := slices.Sorted(maps.Keys(out)); err != nil || !slices.Equal(names, []string{"out", "out/bootstrap-manifests", podFile, "out/config", "out/manifests", namespaceFile}) {
		t.Fatalf("wrote %v: %v", names, err)
	}
	pod := decode[corev1.Pod](t, out[podFile])
	if c := pod.Spec.Containers[0]; c.Image != "hyperkube:1" || c.ImagePullPolicy != "IfNotPresent" || pod.Spec.Volumes[0].HostPath.Path != "/etc/kubernetes/bootstrap-secrets" {
		t.Errorf("the pod is %+v", pod)
	}
	if namespace := decode[corev1.Namespace](t, out[namespaceFile]); namespace.Name != "openshift-kube-scheduler" || len(namespace.Labels) != 1 {
		t.Errorf("the namespace is %+v", namespace)
	}
	config := decode[schedulerv1.KubeSchedulerConfiguration](t, out["out/config"])
	if config.LeaderElection.LeaseDuration.Seconds() != 137 || config.Profiles != nil || strings.HasPrefix(out["out/config"], "{") {
		t.Errorf("the config is %s", out["out/config"])
	}
}

func TestEveryFlagOfTheStockCommandAndOfNewerStages(t *testing.T) {
	const odd = "/a: b\n#\"é\\"
	out, err := run(t, map[string]string{"a.yaml": "parallelism: 2\nenableProfiling: true", "b.json": `{"parallelism": 3}`, "empty.yaml": "", "rendered/broken": "{"},
		"--config-override-files=a.yaml,b.json,empty.yaml", "--rendered-manifest-files=rendered", "--payload-version=4.23.0", "--rendered-manifest-dir=",
		"--manifest-namespace=x", "--manifest-operator-image=x", "--manifest-image-pull-policy=Never", "--manifest-config-host-path=x",
		"--manifest-config-file-name=x", "--manifest-secrets-host-path="+odd, "--manifest-cloud-provider-host-path=x")
	if err != nil {
		t.Fatal(err)
	}
	if config := decode[schedulerv1.KubeSchedulerConfiguration](t, out["out/config"]); *config.Parallelism != 3 || !*config.EnableProfiling {
		t.Errorf("the overrides were not merged in order: %s", out["out/config"])
	}
	if pod := decode[corev1.Pod](t, out[podFile]); pod.Spec.Volumes[0].HostPath.Path != odd || pod.Spec.Containers[0].ImagePullPolicy != "Never" {
		t.Errorf("the pod is %s", out[podFile])
	}
	for _, profile := range []string{"", "self-managed-high-availability", "single-node-developer", "ibm-cloud-managed"} {
		if _, err := run(t, nil, "--cluster-profile="+profile); err != nil {
			t.Errorf("profile %q: %v", profile, err)
		}
	}
}

func TestTheCRDIsWrittenOnlyWhenNoStageHasDoneSo(t *testing.T) {
	vendored, err := os.ReadFile("../../../vendor/github.com/openshift/api/operator/v1/zz_generated.crd-manifests/" + crdFile)
	if err != nil {
		t.Fatal(err)
	}
	for content, present := range map[string]bool{
		string(vendored): true,
		"kind: Namespace\n---\n---\n" + crdHeader:                                                             true,
		"\ufeff" + strings.ReplaceAll(crdHeader, "\n", "\r\n"):                                                true,
		`{"kind":"List","items":[{"kind":"CustomResourceDefinition","metadata":{"name":"` + crdName + `"}}]}`: true,
		"":                      false,
		"{not a manifest":       false,
		"# see " + crdName:      false,
		"kind: KubeScheduler\n": false,
		strings.Replace(crdHeader, "kubeschedulers", "kubeapiservers", 1): false,
		strings.Replace(crdHeader, "CustomResourceDefinition", "Role", 1): false,
	} {
		out, err := run(t, map[string]string{"rendered/deep/any-name": content}, "--rendered-manifest-dir=rendered")
		if written := out["out/manifests/"+crdFile]; err != nil || present && written != "" || !present && written != string(vendored) {
			t.Errorf("beside %.60q: wrote %d bytes, %v; if the vendored CRD changed, copy it to bindata/assets/crd", content, len(written), err)
		}
	}
}

func TestACRDBehindALinkReplacesThatOfAnEarlierRun(t *testing.T) {
	elsewhere, rendered := t.TempDir(), t.TempDir()
	if err := errors.Join(os.WriteFile(filepath.Join(elsewhere, "crd"), []byte(crdHeader), 0o600),
		os.Symlink(rendered, filepath.Join(rendered, "a-loop")), os.Symlink(elsewhere, filepath.Join(rendered, "link"))); err != nil {
		t.Fatal(err)
	}
	_, err := run(t, map[string]string{"out/manifests/" + crdFile: crdHeader}, "--rendered-manifest-dir="+rendered)
	if _, stale := tree(t)["out/manifests/"+crdFile]; err != nil || stale {
		t.Errorf("a second copy is left: %t, %v", stale, err)
	}
}

func TestTemplatesCanBeReplaced(t *testing.T) {
	out, err := run(t, map[string]string{
		"t/config/c.yaml": "parallelism: 9", "t/manifests/m.yml": "namespace: {{ .Namespace }}", "t/bootstrap-manifests/p.yaml": "image: {{ .Image }}",
	}, "--templates-input-dir=t")
	if err != nil || out["out/bootstrap-manifests/p.yaml"] != "image: hyperkube:1" || out[podFile] != "" ||
		out["out/manifests/m.yml"] != "namespace: openshift-kube-scheduler" || !strings.Contains(out["out/config"], "parallelism: 9") {
		t.Errorf("wrote %q: %v", out, err)
	}
}

func TestAFailedRenderNamesTheCauseAndLeavesNothing(t *testing.T) {
	for says, test := range map[string]struct {
		arg    string
		inputs map[string]string
	}{
		`--cluster-profile "hypershift" is not one of ["" "self-managed`: {arg: "--cluster-profile=hypershift"},
		"--manifest-image-pull-policy":                                   {arg: "--manifest-image-pull-policy=Sometimes"},
		"--asset-input-dir":                                              {arg: "--asset-input-dir="},
		"--config-override-files":                                        {arg: "--config-override-files=gone"},
		"--rendered-manifest-dir gone":                                   {arg: "--rendered-manifest-dir=gone"},
		"has no YAML file in config/":                                    {arg: "--templates-input-dir=."},
		"--templates-input-dir: stat gone":                               {arg: "--templates-input-dir=gone"},
		"not an absolute path":                                           {arg: "--manifest-secrets-host-path=x"},
		"two.yaml holds 2 documents":                                     {"--config-override-files=two.yaml", map[string]string{"two.yaml": "a: 1\n---\nb: 2"}},
		"another output":                                                 {arg: "--config-output-file=out/../" + podFile},
		"cannot write out/manifests":                                     {arg: "--config-output-file=out/manifests"},
		"merging list.yaml":                                              {"--config-override-files=list.yaml", map[string]string{"list.yaml": "[1]"}},
		"crd.yaml names the KubeScheduler CRD":                           {"--rendered-manifest-dir=r", map[string]string{"r/crd.yaml": crdHeader + "{"}},
		"not a directory":                                                {"--payload-version=1", map[string]string{"out/manifests": "a file", "out/config": "old"}},
		"template manifests/m.yaml": {"--templates-input-dir=t", map[string]string{
			"t/config/c.yaml": "", "t/bootstrap-manifests/p.yaml": "", "t/manifests/m.yaml": "{{ .Unknown }}"}},
	} {
		if out, err := run(t, test.inputs, test.arg); err == nil || !strings.Contains(err.Error(), says) || len(out) != 0 {
			t.Errorf("%s: want %q, got %v and the output %q", test.arg, says, err, slices.Collect(maps.Keys(out)))
		}
	}
}

func TestAnOverrideIsAppliedHoweverItWasSaved(t *testing.T) {
	for _, content := range []string{"---\n# site\n---\nparallelism: 9\n", "parallelism: 9\r\n---\r\n", "\ufeff{\"parallelism\": 9}", "{parallelism: 9}", `{"parallelism": 9}`} {
		if out, err := run(t, map[string]string{"o.yaml": content}, "--config-override-files=o.yaml"); err != nil || !strings.Contains(out["out/config"], "parallelism: 9") {
			t.Errorf("%q gives %v and %q", content, err, out["out/config"])
		}
	}
}

func TestAnOutputThatIsALinkIsWrittenThrough(t *testing.T) {
	dir := t.TempDir()
	link, target := filepath.Join(dir, "link"), filepath.Join(dir, "target")
	if err := os.Symlink("target", link); err != nil {
		t.Fatal(err)
	}
	// The first time, the target does not exist.
	for range 2 {
		_, err := run(t, nil, "--config-output-file="+link)
		written, readErr := os.ReadFile(target)
		_, linkErr := os.Readlink(link)
		if err := errors.Join(err, readErr, linkErr, os.WriteFile(target, nil, 0o600)); err != nil || len(written) == 0 {
			t.Fatalf("wrote %d bytes: %v", len(written), err)
		}
	}
}

// This checks allocations and not time, which a busy machine would change.
func TestRepeatedKeysCostLinearMemory(t *testing.T) {
	allocations := func(lines int) float64 {
		return testing.AllocsPerRun(1, func() {
			if _, err := run(t, map[string]string{"r/a.yaml": strings.Repeat("a: 1\n", lines)}, "--rendered-manifest-dir=r"); err != nil {
				t.Fatal(err)
			}
		})
	}
	if small, large := allocations(200), allocations(2000); large > 12*small {
		t.Errorf("ten times the lines take %.0f allocations, against %.0f", large, small)
	}
}
