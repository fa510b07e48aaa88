package manifest

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// closure is all that a tool may read when it renders some paths. If that means the same on both sides, so does
// the result, even if nobody here can render it.
type closure struct {
	digest  digest
	sources []source
}

// node is a file or a folder. Its digest leaves out the names of what it refers to, so that those can move.
type node struct {
	digest                  digest
	isFile, isKustomization bool
	children                []string
}

// closureOf takes real paths. It reads nothing outside the root of at.
func (s *side) closureOf(at spot, paths ...string) closure {
	return s.closureBy(s.nodeAt, at, paths...)
}

func (s *side) closureBy(nodeAt func(path string) *node, at spot, paths ...string) (c closure) {
	// The nodes are numbered as they are met. That describes the graph with its cycles, and without a name.
	numbers, at := map[string]int{}, at.resolved()
	var queue []string
	numbered := func(paths []string) (list []int) {
		for _, path := range paths {
			if _, known := numbers[path]; !known {
				numbers[path], queue = len(numbers), append(queue, path)
			}
			list = append(list, numbers[path])
		}
		return list
	}
	graph := []any{numbered(paths)}
	for i := 0; i < len(queue) && s.ctx.Err() == nil; i++ {
		if len(queue) > maxEntries {
			return closure{}
		} else if at.mayRead(queue[i]) {
			n := nodeAt(queue[i])
			graph = append(graph, i, n.digest, numbered(n.children))
			if n.isFile {
				c.sources = append(c.sources, source{at.to(queue[i]), n.digest})
			}
		}
	}
	c.digest = digestOf(graph...)
	return c
}

func (s *side) nodeAt(path string) *node {
	if s.nodes[path] == nil {
		switch info, err := os.Stat(path); {
		case err != nil:
			s.nodes[path] = &node{digest: digestOf("missing")}
		case !info.IsDir():
			s.nodes[path] = fileNode(path)
		case builder.KustomizationIn(path) != "":
			s.nodes[path] = &node{digest: digestOf("kustomization"), children: []string{gitrepo.RealPath(builder.KustomizationIn(path))}}
		default:
			s.nodes[path] = s.folderNode(path)
		}
	}
	return s.nodes[path]
}

// folderNode has every file below a folder. Only the names of a chart's templates do not matter.
func (s *side) folderNode(dir string) *node {
	var names, named, templates []string
	isChart := !isMissing(filepath.Join(dir, chartFile))
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		name := filepath.ToSlash(strings.TrimPrefix(path, dir))
		switch {
		case err != nil:
			return err
		case len(named) > maxEntries:
			return fs.ErrInvalid
		case entry.IsDir() && entry.Name() == ".git":
			return fs.SkipDir
		case entry.IsDir(), extensionOf(name) == ".md":
		case isChart && strings.HasPrefix(name, "/templates/") && entry.Type().IsRegular():
			templates = append(templates, path)
		default:
			names, named = append(names, name), append(named, gitrepo.RealPath(path))
		}
		return nil
	})
	if err != nil {
		return &node{}
	}
	slices.SortStableFunc(templates, func(a, b string) int { return bytes.Compare(s.nodeAt(a).digest[:], s.nodeAt(b).digest[:]) })
	return &node{digest: digestOf(names), children: append(named, templates...)}
}

// maxParsedBytes spares a file that may be why the build has failed. A larger one is compared as text.
const maxParsedBytes = 1 << 20

func fileNode(path string) *node {
	n := &node{isFile: true, isKustomization: builder.IsKustomization(path)}
	text, err := parse.FileText(path)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		n.digest = rawDigest(path)
		return n
	}
	var values []any
	if isRead(path) && !isText(path) && (n.isKustomization || len(text) <= maxParsedBytes) {
		values, _ = parse.Values(text)
	}
	if values == nil {
		n.digest = textDigest(text)
		return n
	}
	dir := filepath.Dir(path)
	if n.isKustomization {
		n.children = builder.ReadKustomization(path).Charts()
	}
	for _, value := range values {
		if parse.Object(value).GetKind() == "PolicyGenTemplate" {
			n.children = append(n.children, gitrepo.RealPath(filepath.Join(dir, "source-crs")))
		}
	}
	n.digest = digestOf(n.withoutPaths(values, dir))
	return n
}

// withoutPaths takes any string for a path that names something. So it needs to know no tool's fields.
func (n *node) withoutPaths(value any, dir string) any {
	switch value := value.(type) {
	case []any:
		for i, item := range value {
			value[i] = n.withoutPaths(item, dir)
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			switch key {
			case "chartHome":
				// Of that folder only the charts that are used count.
				value[key] = nil
			case "metadata", "labels", "commonLabels", "namespace":
			default:
				value[key] = n.withoutPaths(value[key], dir)
			}
		}
	case string:
		// A generator's file may be KEY=PATH, and a chart's dependency file://PATH.
		prefix := value[:strings.IndexByte(value, '=')+1]
		rel := strings.TrimPrefix(value[len(prefix):], "file://")
		path := filepath.Join(dir, rel)
		if path != dir && !filepath.IsAbs(rel) && !strings.Contains(rel, "\n") && !isMissing(path) {
			n.children = append(n.children, gitrepo.RealPath(path))
			// Outside a kustomization, a bare word may as well be a value.
			if n.isKustomization || filepath.Ext(rel) != "" {
				return []any{prefix}
			}
		}
	}
	return value
}

func isMissing(path string) bool {
	_, err := os.Stat(path)
	return err != nil
}
