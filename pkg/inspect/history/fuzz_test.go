package history

import (
	"bytes"
	"encoding/json"
	"maps"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
)

// FuzzDump damages one file of a sound dump, or the archive around it.
func FuzzDump(f *testing.F) {
	sound := debug(newCluster()).revise(podChanged).files()
	names := []string{coreDir + "configmaps.yaml", coreDir + "secrets.yaml", eventsFile, operatorFile, "timestamp", coreDir + "pods.yaml"}
	for i, name := range names {
		f.Add(uint8(i), []byte(sound[name]))
	}
	small := map[string]string{operatorFile: sound[operatorFile]}
	for _, name := range []string{"d.tar", "d.zip", "d.tar.gz", "d.tar.xz", "d.tar.bz2", "d.tar.zst"} {
		f.Add(uint8(len(names)), pack(f, name, small))
	}
	f.Add(uint8(5), []byte("metadata: {name: installer-2-a}\nstatus: {containerStatuses: [{name: c}]}"))

	f.Fuzz(func(t *testing.T, which uint8, content []byte) {
		archive, damaged := content, int(which)%(len(names)+1)
		if damaged < len(names) {
			files := maps.Clone(sound)
			files[names[damaged]] = string(content)
			archive = pack(t, "d.tar", files)
		}
		report, err := evidence.WithOneDump(dump.Search{Stdin: bytes.NewReader(archive)}, dump.Stdin, evidence.Scheduler, func(e evidence.Evidence) (Report, error) { return Explain(e), nil })
		if _, unprintable := json.Marshal(report); err == nil && unprintable != nil {
			t.Errorf("the report cannot be printed: %v", unprintable)
		}
		// Whatever else is damaged, the two pods differ in meaning.
		for _, r := range report.Revisions {
			if r.Verdict == FormattingOnly && damaged > 0 && damaged < len(names) {
				t.Errorf("revision %d is called formatting-only", r.Revision)
			}
		}
	})
}
