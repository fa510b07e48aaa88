//go:build linux

package installer

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/openshift/library-go/pkg/operator/staticpod/installerpod"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
)

// tree returns the mode and the content of everything below root.
func tree(t *testing.T, root string) map[string]string {
	entries := map[string]string{}
	if err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		info, err := entry.Info()
		var content []byte
		if err == nil && !entry.IsDir() {
			content, err = os.ReadFile(path)
		}
		entries[strings.TrimPrefix(path, root)] = fmt.Sprint(info.Mode(), " ", string(content))
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return entries
}

// This takes the 30 s that the library's installer sleeps.
func TestTheTreeEqualsTheLibrarys(t *testing.T) {
	n := newNode(t)
	n.publish(7, "--name=NODE_NAME", "--text=<&>")
	configMaps := n.Kube.CoreV1().ConfigMaps(n.namespace)
	admin.Edit(n.Admin, "pod-7", configMaps.Get, configMaps.Update, func(cm *corev1.ConfigMap) {
		cm.Data["other-pod.yaml"] = "apiVersion: v1\nkind: Pod\nspec:\n  containers:\n  - name: rREVISION\n"
		cm.Data["version"], cm.BinaryData = "v1", map[string][]byte{"binary": {0}}
	})
	n.createConfigMap("scripts-7", map[string]string{"run.sh": "echo REVISION NODE_NAME NODE_ENVVAR_NAME", "empty": ""})
	n.createConfigMap("nothing-7", nil)
	n.createConfigMap("trust", map[string]string{"ca.crt": "NODE_NAME"})
	for _, name := range []string{"token-7", "client"} {
		_, err := n.Kube.CoreV1().Secrets(n.namespace).Create(n.Ctx, &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string][]byte{"key": {0xff, 0, 1}, "login.sh": []byte("REVISION")},
		}, metav1.CreateOptions{})
		n.Must(err)
	}

	prepare := func(root string) *installerpod.InstallOptions {
		flags := n.flags(7, root)
		flags.CertDir = filepath.Join(flags.ResourceDir, "certs")
		flags.OptionalConfigMapNamePrefixes, flags.CertConfigMapNamePrefixes = []string{"scripts", "nothing", "absent"}, []string{"trust"}
		flags.SecretNamePrefixes, flags.OptionalSecretNamePrefixes = []string{"token"}, []string{"absent"}
		flags.CertSecretNames, flags.OptionalCertSecretNamePrefixes = []string{"client"}, []string{"absent"}
		// What cert-syncer, an earlier revision and an installer that was killed have left.
		for _, name := range []string{"resources/certs/secrets/client/old", "resources/certs/staging/cert-sync/x", "resources/certs/staging/installer/secrets/client/half", "manifests/pod.yaml"} {
			n.Must(os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o755))
			n.Must(os.WriteFile(filepath.Join(root, name), []byte("old"), 0o644))
		}
		return flags
	}
	ours, theirs := t.TempDir(), t.TempDir()
	in := n.installer(7)
	in.flags = prepare(ours)
	n.Must(os.WriteFile(filepath.Join(ours, "manifests", ".pod.yaml12345"), []byte("half"), 0o600))
	n.Must(prepare(theirs).Run(t.Context()))
	eventOfTheirs := n.events()
	n.requireSuccess(n.start(t.Context(), in))

	want := tree(t, theirs)
	if diff := cmp.Diff(want, tree(t, ours)); diff != "" || !strings.Contains(want["/manifests/pod.yaml"], "--name="+n.name) {
		t.Errorf("(-library +ours):\n%s", diff)
	}
	if events := n.events(); strings.Count(events, eventOfTheirs) != 2 || eventOfTheirs == "" {
		t.Errorf("the two installers' events differ:\n%s", events)
	}
}

func TestARevisionThatCannotBeStagedLeavesTheManifestAlone(t *testing.T) {
	for says, spoil := range map[string]func(*corev1.ConfigMap){
		"has no key pod.yaml": func(cm *corev1.ConfigMap) { cm.Data = nil },
		`has no container named "kube-scheduler"`: func(cm *corev1.ConfigMap) {
			cm.Data["pod.yaml"] = strings.Replace(cm.Data["pod.yaml"], `"name":"kube-scheduler"`, `"name":"other"`, 1)
		},
		"is not a pod": func(cm *corev1.ConfigMap) {
			cm.Data["pod.yaml"] = `{"apiVersion":"v1","kind":"Secret","stringData":{"a":"s3cret"}}`
		},
	} {
		n := runningNode(t)
		n.publish(2)
		configMaps := n.Kube.CoreV1().ConfigMaps(n.namespace)
		admin.Edit(n.Admin, "pod-2", configMaps.Get, configMaps.Update, spoil)
		if _, err := n.start(t.Context(), n.installer(2))(); err == nil || !strings.Contains(err.Error(), says) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("want %q, got %v", says, err)
		}
		n.awaitManifest(1)
		if !strings.Contains(n.events(), "StaticPodInstallerFailed: Installing revision 2") {
			t.Errorf("the events are:\n%s", n.events())
		}
	}
}
