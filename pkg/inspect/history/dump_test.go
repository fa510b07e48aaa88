package history

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/mholt/archives"
	"golang.org/x/text/encoding/unicode"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

func sample() *cluster {
	return respell(debug(newCluster()).revise(podChanged).rollOut()).revise(kubeconfigChanged).rollOut()
}

func under(prefix string, files map[string]string) map[string]string {
	moved := map[string]string{}
	for name, content := range files {
		moved[prefix+name] = content
	}
	return moved
}

// pack returns an archive of the files, of the kind that name ends in.
func pack(t testing.TB, name string, files map[string]string) []byte {
	t.Helper()
	var packed bytes.Buffer
	var errs []error
	if strings.HasSuffix(name, ".zip") {
		archive := zip.NewWriter(&packed)
		for _, name := range slices.Sorted(maps.Keys(files)) {
			entry, err := archive.Create(name)
			if err == nil {
				_, err = io.WriteString(entry, files[name])
			}
			errs = append(errs, err)
		}
		errs = append(errs, archive.Close())
	} else {
		archive := tar.NewWriter(&packed)
		for _, name := range slices.Sorted(maps.Keys(files)) {
			header := &tar.Header{Name: name, Size: int64(len(files[name]))}
			if target, isLink := strings.CutPrefix(files[name], hardLink); isLink {
				header = &tar.Header{Name: name, Typeflag: tar.TypeLink, Linkname: target}
			}
			errs = append(errs, archive.WriteHeader(header))
			_, err := io.WriteString(archive, files[name][:header.Size])
			errs = append(errs, err)
		}
		errs = append(errs, archive.Close())
	}
	compression := map[string]archives.Compression{".gz": archives.Gz{}, ".tgz": archives.Gz{}, ".xz": archives.Xz{}, ".bz2": archives.Bz2{}, ".zst": archives.Zstd{}}[filepath.Ext(name)]
	if compression != nil {
		plain := packed
		packed = bytes.Buffer{}
		writer, err := compression.OpenWriter(&packed)
		if err == nil {
			_, err = plain.WriteTo(writer)
			errs = append(errs, writer.Close())
		}
		errs = append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
	return packed.Bytes()
}

// hardLink starts the content of a file that a tar is to hold as a link to the name that follows.
const hardLink = "link to "

func save(t testing.TB, name string, content []byte) string {
	return filepath.Join(writeFolder(t, t.TempDir(), map[string]string{name: string(content)}), name)
}

func TestEveryFormOfADumpGivesTheSameReport(t *testing.T) {
	c := sample()
	want := c.explain(t)
	if len(want.Revisions) != 3 || len(want.Missing) != 0 || !want.Time.Equal(at(c.now).Time) {
		t.Fatalf("the plain folder gives %+v", want)
	}
	both := c.files()
	for _, cm := range c.configMaps {
		both[coreDir+"configmaps/"+cm.Name+".yaml"] = mustgather.YAML(cm)
	}
	single := maps.Clone(both)
	delete(single, coreDir+"configmaps.yaml")
	windows := c.files()
	for name, content := range windows {
		windows[name] = strings.ReplaceAll(content, "\n", "\r\n")
	}
	wide, marked, indented := c.files(), c.files(), c.files()
	for name, content := range c.files() {
		wide[name], _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows[name])
		marked[name] = "\ufeff" + content
		if name != "timestamp" {
			marked[name] = "\ufeff# saved\n\n" + content + "\n---\n"
			indented[name] = regexp.MustCompile(`(?s)items:\n.*\nkind: \w+List`).ReplaceAllStringFunc(content, func(list string) string {
				return regexp.MustCompile(`(?m)^[- ]`).ReplaceAllString(list, "  $0")
			})
		}
	}
	mustGather := under("must-gather.local.1/namespaces/image-sha256-0/", c.files())
	mustGather["must-gather.local.1/namespaces/image-sha256-0/namespaces/other/core/configmaps.yaml"] = "{not ours"
	mustGather["__MACOSX/"+coreDir+"configmaps/._config.yaml"] = "\x00\x05"

	locations := map[string]string{}
	for name, files := range map[string]map[string]string{"both": both, "single": single, "CRLF": windows, "UTF-16": wide, "BOM": marked, "indented": indented, "must-gather": mustGather} {
		locations[name] = writeFolder(t, t.TempDir(), files)
	}
	for _, name := range []string{"d.tar", "d.tar.gz", "d.tgz", "d.zip"} {
		locations[name] = save(t, name, pack(t, name, mustGather))
	}
	for name, location := range locations {
		if diff := diffOf(want, explainDump(t, location)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestSeveralDumpsAreListedAndEachCanBeChosen(t *testing.T) {
	files := under("monday/", newCluster().files())
	maps.Copy(files, under("tuesday/x/", sample().files()))
	for _, location := range []string{writeFolder(t, t.TempDir(), files), save(t, "d.tar.gz", pack(t, "d.tar.gz", files))} {
		_, err := readDump(location)
		paths := strings.Split(fmt.Sprint(err), "\n  ")[1:]
		if len(paths) != 2 {
			t.Fatalf("got %v", err)
		}
		if first, second := explainDump(t, paths[0]).LatestRevision, explainDump(t, paths[1]).LatestRevision; first != 1 || second != 3 {
			t.Errorf("%v give the revisions %d and %d", paths, first, second)
		}
	}
}

func TestAPartialDumpGivesAPartialReport(t *testing.T) {
	const configMaps = coreDir + "configmaps.yaml"
	remove := func(name string) func(map[string]string) {
		return func(files map[string]string) { delete(files, name) }
	}
	for says, test := range map[string]struct {
		spoil    func(map[string]string)
		verdicts string
		settled  bool
	}{
		"no Secrets":            {remove(coreDir + "secrets.yaml"), "first changed formatting-only", false},
		"no Events":             {remove(eventsFile), "first changed formatting-only", true},
		"no KubeSchedulers":     {remove(operatorFile), "first changed formatting-only", false},
		"no readable timestamp": {remove("timestamp"), "first changed formatting-only", true},
		"no ConfigMaps":         {remove(configMaps), "first unknown unknown", false},
		"revision 1 was pruned": {func(f map[string]string) { maps.Copy(f, sample().drop("-1").files()) }, "first unknown formatting-only", true},
		"configmaps.yaml is damaged (it ends early)": {func(f map[string]string) {
			f[configMaps] = f[configMaps][:strings.Index(f[configMaps], "revision-status-2")+400]
		}, "first changed unknown", false},
		"configmaps.yaml is damaged (its YAML does not parse)": {func(f map[string]string) {
			f[configMaps] = strings.Replace(f[configMaps], "name: scheduler-kubeconfig-3", "name: [s3cret", 1)
		}, "first changed unknown", false},
		"over the limit of 4 MiB": {func(f map[string]string) { f[eventsFile] += strings.Repeat("#", dump.MaxObjectBytes) }, "first changed formatting-only", true},
	} {
		files := sample().files()
		test.spoil(files)
		report := explainFiles(t, files)
		var verdicts []string
		for _, r := range report.Revisions {
			verdicts = append(verdicts, string(r.Verdict))
		}
		missing := strings.Join(report.Missing, "\n")
		if !strings.Contains(missing, says) || strings.Contains(missing, "s3cret") || strings.Join(verdicts, " ") != test.verdicts || report.Settled != test.settled {
			t.Errorf("%s: got %v, settled %t, missing %q", says, verdicts, report.Settled, missing)
		}
	}

	corrupt := pack(t, "d.tgz", sample().files())
	corrupt[len(corrupt)-5]++
	if report := explainDump(t, save(t, "d.tgz", corrupt)); report.Settled || !strings.Contains(fmt.Sprint(report.Missing), "corrupt") {
		t.Errorf("an archive with a wrong checksum misses only %q", report.Missing)
	}
	whole := pack(t, "d.tar", sample().files())
	cut := whole[:bytes.Index(whole, []byte("SecretList"))]
	if report := explainDump(t, save(t, "d.tar", cut)); report.Settled || report.LatestRevision != 3 || !strings.Contains(fmt.Sprint(report.Missing), "rest of the archive") {
		t.Errorf("an archive that is cut short gives %+v", report)
	}
}

func TestOnlyANeededFileCanBeTooLarge(t *testing.T) {
	dir := writeFolder(t, t.TempDir(), sample().files())
	writeFolder(t, dir, map[string]string{"namespaces/openshift-kube-scheduler/pods/p/c/c/logs/current.log": ""})
	if err := os.Truncate(filepath.Join(dir, "namespaces/openshift-kube-scheduler/pods/p/c/c/logs/current.log"), 5<<30); err != nil {
		t.Fatal(err)
	}
	if report := explainDump(t, dir); !report.Settled {
		t.Errorf("beside a large log the report is %+v", report)
	}
	if err := os.Truncate(filepath.Join(dir, eventsFile), dump.MaxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	if _, err := readDump(dir); !strings.Contains(fmt.Sprint(err), "events.yaml has 268435457 bytes, over the limit of 256 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestWhatIsNoDump(t *testing.T) {
	for location, says := range map[string]string{
		t.TempDir():                            "holds no dump",
		filepath.Join(t.TempDir(), "gone"):     "no such file",
		save(t, "notes.txt", nil):              "neither a folder nor",
		save(t, "d.zip", []byte("text")):       "neither a folder nor",
		save(t, "d", []byte("PK\x03\x04 cut")): "not a valid zip",
	} {
		if _, err := readDump(location); !strings.Contains(fmt.Sprint(err), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}
