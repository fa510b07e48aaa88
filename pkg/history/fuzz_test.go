package history

import (
	"bytes"
	"encoding/json"
	"testing"
)

// FuzzDump damages one file of a sound dump, or the archive around it.
func FuzzDump(f *testing.F) {
	sound := debug(newCluster()).revise(podChanged).files()
	names := []string{coreDir + "configmaps.yaml", coreDir + "secrets.yaml", eventsFile, operatorFile, "timestamp", coreDir + "pods.yaml", "d.tar", "d.zip"}
	for i, name := range names[:6] {
		f.Add(uint8(i), []byte(sound[name]))
	}
	small := map[string]string{operatorFile: sound[operatorFile]}
	f.Add(uint8(6), pack(f, "d.tar", small))
	f.Add(uint8(7), pack(f, "d.zip", small))
	f.Add(uint8(5), []byte("metadata: {name: installer-2-a}\nstatus: {containerStatuses: [{name: c}]}"))

	f.Fuzz(func(t *testing.T, which uint8, content []byte) {
		d := dumpFiles{content: map[string][]byte{}}
		switch name := names[int(which)%len(names)]; name {
		case "d.tar":
			_ = d.readTar(bytes.NewReader(content))
		case "d.zip":
			_ = d.readZip(bytes.NewReader(content), int64(len(content)))
		default:
			for name, content := range sound {
				d.content[name] = []byte(content)
			}
			d.content[name] = content
		}
		evidence, err := d.evidence("dump")
		if err != nil {
			return
		}
		report := Explain(evidence)
		if _, err := json.Marshal(report); err != nil {
			t.Errorf("the report cannot be printed: %v", err)
		}
		// Whatever else is damaged, the two pods differ in meaning.
		for _, r := range report.Revisions {
			if r.Verdict == FormattingOnly && string(d.content[names[0]]) == sound[names[0]] {
				t.Errorf("revision %d is called formatting-only", r.Revision)
			}
		}
	})
}
