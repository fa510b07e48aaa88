//go:build gate

package plan

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/manifest"
)

// tree is random folders, of which those below "given" are planned.
type tree struct {
	files, links files
	kustomized   []string
	// marks has the name of the ConfigMap that each plain file holds.
	marks map[string]string
}

func drawTree(t *rapid.T) tree {
	dirs := []string{"given", "given/a", "given/a/b", "given/c", "given/d", "beside", "beside/e"}
	tr := tree{files: files{"given/app.yaml": unrelated}, links: files{}, marks: map[string]string{}}
	tuned := pick(t, "the Scheduler's folder", dirs...)
	from := func(dir, target string) string {
		rel, _ := filepath.Rel(dir, target)
		return rel
	}
	for i, dir := range dirs {
		var listed []string
		for j := range rapid.IntRange(1, 2).Draw(t, "files") {
			name, mark := fmt.Sprint("f", j, pick(t, "extension", ".yaml", ".yaml", ".yml", ".txt")), fmt.Sprintf("mark-%d-%d", i, j)
			tr.files[dir+"/"+name], tr.marks[dir+"/"+name] = strings.Replace(unrelated, "name: app", "name: "+mark, 1), mark
			listed = append(listed, name)
		}
		if dir == tuned {
			tr.files[dir+"/s.yaml"], listed = noScoring, append(listed, "s.yaml")
		}
		listed = slices.DeleteFunc(listed, func(string) bool { return pick(t, "is a stray", false, false, false, true) })
		if pick(t, "has a link", false, false, true) {
			tr.links[dir+"/link"] = from(dir, pick(t, "target", append(dirs, "lost")...))
			if rapid.Bool().Draw(t, "lists the link") {
				listed = append(listed, "link")
			}
		}
		if rapid.Bool().Draw(t, "has a kustomization") {
			k := object{"namespace": "shop", "resources": listed}
			if rapid.Bool().Draw(t, "has a base") {
				k[pick(t, "as", "resources", "resources", "components")] = append(listed[:len(listed)*rapid.IntRange(0, 1).Draw(t, "too")], from(dir, pick(t, "base", dirs...)))
			}
			if pick(t, "is a Component", false, false, false, true) {
				k["kind"] = "Component"
			}
			tr.files[dir+"/kustomization.yaml"], tr.kustomized = asYAML(k), append(tr.kustomized, dir)
		}
	}
	return tr
}

var markInYAML = regexp.MustCompile(`mark-\d-\d`)

func TestGateAccountsForEveryFile(t *testing.T) {
	home, round := t.TempDir(), 0
	write(t, home+"/dump", usualDump)
	t.Chdir(home)
	seen := map[string]int{}
	check(t, 40, func(t *rapid.T) {
		round++
		root, tr, isRecursive := fmt.Sprint(round), drawTree(t), pick(t, "-R", true, true, false)
		write(t, root, tr.files)
		link(t, under(root, tr.links))
		output, code := execute(t, "", "--from-dir", "dump", "-f", root+"/given", fmt.Sprint("--recursive=", isRecursive), "--show-ignored", "-o", "json")
		t.Logf("%s%s%s", asYAML(tr.files), asYAML(tr.links), output)
		var p plan.Plan
		if err := json.Unmarshal([]byte(output), &p); err != nil {
			// Without any object to plan there is only a message.
			requireAnswer(t, output, code, 2, root+"/given")
			return
		}
		isJudged := func(mark string) bool { return strings.Contains(fmt.Sprint(p.IgnoredObjects), mark) }
		isNamed := func(path string) bool {
			// A folder that is passed over stands for all that is in it.
			return slices.ContainsFunc(p.NotJudged, func(r manifest.Remark) bool { return r.File == root+"/"+path }) ||
				slices.ContainsFunc(p.PassedOver, func(r manifest.Remark) bool { return strings.HasPrefix(root+"/"+path+"/", r.File+"/") })
		}
		for path, mark := range tr.marks {
			if strings.HasPrefix(path, "given/") && !isJudged(mark) && !isNamed(path) {
				t.Fatalf("%s is neither judged nor named", path)
			}
		}
		for name := range tr.files {
			if strings.HasPrefix(name, "given/") && strings.HasSuffix(name, "/s.yaml") && code == 0 {
				t.Fatalf("%s sets the profile", name)
			}
		}

		// Whatever oc would build there, also by way of a link, has been judged or named.
		starts := slices.Clone(tr.kustomized)
		for name, target := range tr.links {
			if slices.Contains(tr.kustomized, filepath.Join(filepath.Dir(name), target)) {
				starts = append(starts, name)
			}
		}
		for _, dir := range slices.DeleteFunc(starts, func(dir string) bool { return !strings.HasPrefix(dir, "given") }) {
			built, err := run(t, "oc", "kustomize", root+"/"+dir)
			switch setsIt := strings.Contains(built, "NoScoring"); {
			case err != nil && code != 2:
				t.Fatalf("oc cannot build %s", dir)
			case setsIt && code == 0:
				t.Fatalf("%s sets the profile", dir)
			case err != nil:
				seen["a failure"]++
			case setsIt:
				seen["a profile"]++
			}
			for _, mark := range markInYAML.FindAllString(built, -1) {
				if !isJudged(mark) && !isNamed(dir) && !isNamed(dir+"/kustomization.yaml") {
					t.Fatalf("oc builds %s from %s", mark, dir)
				}
			}
		}
		seen[fmt.Sprint("exit code ", code)]++
	})
	if len(seen) < 5 {
		t.Errorf("the trees lack variety: %v", seen)
	}
}
