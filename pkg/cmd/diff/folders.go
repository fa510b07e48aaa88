package diff

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// maxFolderDepth also ends a loop of links.
const maxFolderDepth = 16

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return path != "-" && err == nil && info.IsDir()
}

// compareFolders compares the files of the same name. Their modes and times do not count.
func compareFolders(a, b string, rule semantic.Rule) (result, error) {
	inA, errA := filesBelow(a, "")
	inB, errB := filesBelow(b, "")
	if err := errors.Join(errA, errB); err != nil {
		return result{}, err
	}
	var differences []semantic.Difference
	var notes []string
	doubt := false
	for _, name := range sets.List(inA.Union(inB)) {
		var one result
		var err error
		switch {
		case !inA.Has(name):
			one.Differences = []semantic.Difference{{Change: semantic.Added}}
		case !inB.Has(name):
			one.Differences = []semantic.Difference{{Change: semantic.Removed}}
		default:
			one, err = compareInFolders(filepath.Join(a, name), filepath.Join(b, name), rule)
			if err != nil {
				return result{}, err
			}
		}
		for _, d := range one.Differences {
			d.Resource = filepath.ToSlash(name)
			differences = append(differences, d)
		}
		for _, note := range one.Notes {
			notes = append(notes, filepath.ToSlash(name)+": "+note)
		}
		doubt = doubt || one.Verdict == unknown
	}
	r := newResult("folder", differences)
	r.Notes = notes
	if doubt && r.Verdict == same {
		r.Verdict = unknown
	}
	return r, nil
}

// filesBelow follows links.
func filesBelow(root, dir string) (sets.Set[string], error) {
	if strings.Count(dir, string(filepath.Separator)) >= maxFolderDepth {
		return nil, fmt.Errorf("%s is over the limit of %d folders inside each other", filepath.Join(root, dir), maxFolderDepth)
	}
	entries, err := os.ReadDir(filepath.Join(root, dir))
	if err != nil {
		return nil, err
	}
	files := sets.New[string]()
	for _, entry := range entries {
		name := filepath.Join(dir, entry.Name())
		switch info, err := os.Stat(filepath.Join(root, name)); {
		case err != nil:
			// Reading it will say why not.
			files.Insert(name)
		case info.IsDir():
			below, err := filesBelow(root, name)
			if err != nil {
				return nil, err
			}
			maps.Copy(files, below)
		case info.Mode().IsRegular():
			files.Insert(name)
		default:
			return nil, fmt.Errorf("%s is neither a file nor a folder", filepath.Join(root, name))
		}
	}
	return files, nil
}

func compareInFolders(pathA, pathB string, rule semantic.Rule) (result, error) {
	a, errA := read(pathA, nil)
	b, errB := read(pathB, nil)
	if err := cmp.Or(errA, errB); err != nil {
		// One such file must not keep the others from being compared.
		return result{Verdict: unknown, Notes: []string{"cannot be compared: " + err.Error()}}, nil
	}
	kind, name, key := placeOnNode(pathA)
	if kind != "" && rule == "" {
		from, to := revision.Content{Data: map[string]string{key: string(a.content)}}, revision.Content{Data: map[string]string{key: string(b.content)}}
		resource := resourceFor(kind, from, to, metav1.ObjectMeta{Name: name})
		differences := resource.Diff(from, to)
		for i := range differences {
			differences[i].Key = ""
		}
		r := newResult(string(kind), differences)
		r.Notes = ignoredOrder(resource, from, to)
		return r, nil
	}
	r, err := compare(a, b, rule)
	if err != nil {
		// One odd file must not keep the others from being compared.
		r, err = compare(a, b, semantic.Bytes)
	}
	if bytes.Equal(a.content, b.content) && r.Verdict == same {
		r.Notes = nil
	}
	return r, err
}

// placeOnNode reads a path as the installer lays a revision out: configmaps/NAME/KEY and secrets/NAME/KEY.
func placeOnNode(path string) (kind revision.Kind, name, key string) {
	path, _ = filepath.Abs(path)
	dir := filepath.Dir(path)
	kinds := map[string]revision.Kind{"configmaps": revision.ConfigMap, "secrets": revision.Secret}
	return kinds[filepath.Base(filepath.Dir(dir))], filepath.Base(dir), filepath.Base(path)
}
