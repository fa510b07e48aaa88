package history

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
)

func TestAnArchiveIsKnownByItsContent(t *testing.T) {
	want, files := sample().explain(t), under("must-gather/", sample().files())
	inside := func(outer, name string, content []byte) []byte {
		return pack(t, outer, map[string]string{"case/" + name: string(content), "case/notes.txt": "80 nodes", "case/logs.gz": string(pack(t, "l.tgz", map[string]string{"log": ""}))})
	}
	// The first name's content is under a name that no report needs.
	linked := maps.Clone(files)
	linked["a-backup"], linked["must-gather/"+operatorFile] = files["must-gather/"+operatorFile], hardLink+"a-backup"
	all := map[string][]byte{
		"gzip.tar": pack(t, "d.tgz", files), "plain.tar.gz": pack(t, "d.tar", files), "no-suffix": pack(t, "d.zip", files),
		"xz": pack(t, "d.xz", files), "bzip2": pack(t, "d.bz2", files), "zstd": pack(t, "d.zst", files),
		"tar in zip": inside("d.zip", "mg", pack(t, "d.tgz", files)), "zip in tar": inside("d.xz", "mg", pack(t, "d.zip", files)),
		"padded": append(pack(t, "d.tgz", files), make([]byte, 1000)...), "pzstd": append([]byte("\x50\x2a\x4d\x18\x00\x00\x00\x00"), pack(t, "d.zst", files)...),
		"starts like zlib": pack(t, "d.tar", under("80-", files)), "hard link": pack(t, "d.tgz", linked),
	}
	for name, content := range all {
		file := save(t, name, content)
		for _, location := range []string{file, filepath.Dir(file)} {
			if diff := diffOf(want, explainDump(t, location)); diff != "" {
				t.Errorf("%s: %s", location, diff)
			}
		}
		got, err := evidence.WithOneDump(dump.Search{Stdin: bytes.NewBuffer(content)}, dump.Stdin, evidence.Scheduler, func(e evidence.Evidence) (Report, error) { return Explain(e), nil })
		if name == "hard link" {
			// A stream cannot be read twice.
			if err != nil || got.Settled || !strings.Contains(fmt.Sprint(got.Missing), "is a link") {
				t.Errorf("a stream with a link gives %+v, %v", got, err)
			}
		} else if diff := diffOf(want, got); err != nil || diff != "" {
			t.Errorf("%s as a stream: %v %s", name, err, diff)
		}
	}
}

func TestLinksInAFolderAreFollowedOnce(t *testing.T) {
	elsewhere, dir := writeFolder(t, t.TempDir(), sample().files()), t.TempDir()
	if err := errors.Join(os.Symlink(elsewhere, filepath.Join(dir, "case")), os.Symlink("case", filepath.Join(dir, "latest")), os.Symlink(".", filepath.Join(dir, "loop"))); err != nil {
		t.Fatal(err)
	}
	if report := explainDump(t, dir); !report.Settled {
		t.Errorf("got %+v", report)
	}
}

func TestAnArchivePastALimitIsRefused(t *testing.T) {
	nested := pack(t, "d.tar", sample().files())
	for range 3 {
		nested = pack(t, "d.tgz", map[string]string{"inner": string(nested)})
	}
	explainDump(t, save(t, "four deep", nested))
	var huge bytes.Buffer
	if err := tar.NewWriter(&huge).WriteHeader(&tar.Header{Name: "log", Size: 1 << 40}); err != nil {
		t.Fatal(err)
	}
	for says, content := range map[string][]byte{
		"over the limit of 4 archives": pack(t, "d.zip", map[string]string{"inner": string(nested)}),
		"over the limit of 256 GiB":    huge.Bytes(),
	} {
		if _, err := readDump(save(t, "d", content)); !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}

func TestAnArchiveThatMayHaveLostADumpFailsTheCheck(t *testing.T) {
	plain, zipped := pack(t, "d.tar", sample().files()), pack(t, "d.tgz", sample().files())
	for says, content := range map[string][]byte{"it ends early": plain[:len(plain)-1024], "more data follows": slices.Concat(zipped, zipped)} {
		if report := explainDump(t, save(t, "d", content)); report.Settled || !strings.Contains(fmt.Sprint(report.Missing), says) {
			t.Errorf("want %q, got %q", says, report.Missing)
		}
	}
}
