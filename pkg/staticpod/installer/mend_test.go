//go:build linux

package installer

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/openshift/library-go/pkg/operator/events"
	"k8s.io/utils/clock"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

func TestOnlyADamagedFileIsMended(t *testing.T) {
	n := runningNode(t)
	config, recorder := revision.ID{Kind: revision.ConfigMap, Name: "config"}, events.NewInMemoryRecorder("test", clock.RealClock{})
	m := &Mender{
		Core: n.Kube.CoreV1(), Namespace: n.namespace, Revision: 1, Node: n.name, Dir: filepath.Join(n.root, "resources", "pod-1"), Recorder: recorder,
		Resources: revision.Table{{ID: config, Rules: map[string]semantic.Rule{"config.yaml": semantic.Document}}, {ID: revision.ID{Kind: revision.Secret, Name: "absent"}}},
	}
	path, whole := filepath.Join(m.Dir, config.Path("config.yaml")), "kind: Config\nnode: "+n.name+"\n"
	look := func() string {
		m.Look(t.Context())
		content, _ := os.ReadFile(path)
		return string(content)
	}
	for content, says := range map[string]string{
		"kind: Config\n": "was cut short", "": "was cut short", "\x00\x00\x00\x00": "did not parse", "{": "did not parse",
		// A relocation's edit, and a respelling.
		"kind: Config\nnode: moved\nunknown: 1\n": "", strings.TrimSpace(whole): "",
	} {
		n.Must(os.WriteFile(path, []byte(content), 0o600))
		if got := look(); got != content {
			t.Errorf("%q became %q at the first look", content, got)
		}
		got := look()
		if all := recorder.Events(); says == "" && got != content || says != "" && (got != whole || !strings.HasSuffix(all[len(all)-1].Message, says)) {
			t.Errorf("%q became %q, with the events %v", content, got, all)
		}
		look()
	}
	n.Must(os.RemoveAll(filepath.Dir(path)))
	look()
	if look() != whole {
		t.Error("the missing file was not written")
	}
}
