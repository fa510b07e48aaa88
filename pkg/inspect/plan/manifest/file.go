package manifest

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"
	"k8s.io/cli-runtime/pkg/resource"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

const (
	// maxWorkers bounds how many files of a side are in memory at once.
	maxWorkers = 4
	chartFile  = "Chart.yaml"
)

// textExtensions mark the files that kubectl passes over, and that other tools turn into objects or run.
var textExtensions = strings.Fields(".tpl .tmpl .gotmpl .template .envsubst .j2 .jinja .jinja2 .jsonnet .libsonnet .cue .tf .hcl " +
	".sh .bash .zsh .ps1 .py .mk")

var scriptNames = strings.Fields("makefile gnumakefile justfile jenkinsfile")

// isInventory marks the files without a YAML extension in which Ansible finds variables.
func isInventory(path string) bool {
	return extensionOf(path) == ".ini" || extensionOf(path) == "" && slices.ContainsFunc(namesIn(path)[max(0, len(namesIn(path))-3):], func(name string) bool {
		return slices.Contains([]string{"group_vars", "host_vars", "inventory", "hosts"}, name)
	})
}

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

func isText(path string) bool {
	if extensionOf(path) != "" {
		return slices.Contains(textExtensions, extensionOf(path))
	}
	return slices.Contains(scriptNames, strings.ToLower(filepath.Base(path))) || hasShebang(path)
}

func hasShebang(path string) bool {
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start, _ := io.ReadAll(io.LimitReader(file, 2))
	return string(start) == "#!"
}

// isRead reports whether a file in a folder is looked at.
func isRead(path string) bool {
	return slices.Contains(resource.FileExtensions, extensionOf(path)) || isText(path) || isInventory(path) ||
		builder.IsKustomization(path) || steersSync(path)
}

// steersSync marks the files that change what Argo CD or Flux make of a folder.
func steersSync(path string) bool {
	return filepath.Base(path) == ".sourceignore" || strings.HasPrefix(filepath.Base(path), ".argocd-source")
}

// isTemplate reports whether Helm renders a file. It does so whatever the extension.
func (s *side) isTemplate(at spot) bool {
	return slices.Contains(namesIn(gitrepo.RealPath(at.path)), "templates") && filepath.Base(at.path) != "NOTES.txt" &&
		s.chartOf(filepath.Dir(at.path), at.root) != ""
}

// named reads a file that the user has named, and which therefore must hold objects.
func (s *side) named(at spot, content io.Reader) ([]*part, error) {
	text, err := parse.Text(content)
	if errors.Is(err, parse.ErrFileTooLarge) {
		return s.faultAt(at, err, digest{}), nil
	} else if err != nil {
		return nil, fmt.Errorf("reading %s: %w", at.path, err)
	}
	// A step of a pipeline that failed leaves an empty file.
	if !s.isOld && len(bytes.TrimSpace(text)) == 0 {
		return nil, fmt.Errorf("%s is empty, and so names no object", at.path)
	}
	return s.withContext(s.partsOf(at, text, manner{isNamed: true})), nil
}

// files reads side by side. The result is that of reading in order.
func (s *side) files(spots []spot) []*part {
	parts := make([][]*part, len(spots))
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxWorkers))
	for i, at := range spots {
		if s.ctx.Err() != nil {
			break
		}
		group.Go(func() error {
			if text, err := parse.FileText(at.path); err != nil {
				parts[i] = s.faultAt(at, err, rawDigest(at.path))
			} else {
				m := manner{isText: isText(at.path), isChart: filepath.Base(at.path) == chartFile, steersSync: steersSync(at.path)}
				m.isInventory = !m.isText && isInventory(at.path)
				parts[i] = s.partsOf(at, text, m)
			}
			return nil
		})
	}
	_ = group.Wait()
	for i, at := range spots {
		if parts[i] == nil {
			s.passOver(at.path, "it is empty")
		}
	}
	return s.withContext(slices.Concat(parts...))
}

func (s *side) partsOf(at spot, text []byte, m manner) (parts []*part) {
	type key struct {
		text digest
		manner
	}
	scanned, _ := s.scans.LoadOrStore(key{sha256.Sum256(text), m}, &sharedScan{})
	shared := scanned.(*sharedScan)
	shared.once.Do(func() { shared.meanings = scan(text, m) })
	file := s.show(at.path)
	for _, meaning := range shared.meanings {
		parts = append(parts, &part{meaning: meaning, file: file, spot: at, digest: meaning.digest})
	}
	return parts
}

type sharedScan struct {
	once     sync.Once
	meanings []*meaning
}

// withContext adds to a part's digest the other files that it is rendered with: its chart, or those that a generator names.
func (s *side) withContext(parts []*part) []*part {
	contexts := map[string]closure{}
	for _, p := range parts {
		from := s.chartOf(filepath.Dir(p.path), p.root)
		if from != "" && isOfChart(from, p.path) {
			p.chart = s.keyOf(from)
		} else if from = ""; p.readsFiles {
			from = gitrepo.RealPath(p.path)
		}
		if from == "" || !p.isOpaque() {
			continue
		}
		if _, known := contexts[from]; !known {
			contexts[from] = s.closureOf(p.spot, from)
		}
		p.digest, p.sources = digestOf(p.digest, contexts[from].digest), contexts[from].sources
	}
	return parts
}

// chartOf returns the real path of the outermost Helm chart that holds a folder, if there is one.
func (s *side) chartOf(dir, root string) string {
	chart, known := s.charts[dir]
	if known {
		return chart
	}
	resolved := gitrepo.RealPath(dir)
	if parent := filepath.Dir(resolved); parent != resolved && resolved != root {
		chart = s.chartOf(parent, root)
	}
	if chart == "" && !isMissing(filepath.Join(dir, chartFile)) {
		chart = resolved
	}
	s.charts[dir] = chart
	return chart
}

// isOfChart is false for the other files that lie with a chart, such as its output, or the rest of a repository.
func isOfChart(chart, path string) bool {
	rel, _ := filepath.Rel(chart, filepath.Join(gitrepo.RealPath(filepath.Dir(path)), filepath.Base(path)))
	first := namesIn(rel)[0]
	return slices.Contains([]string{chartFile, "templates", "crds", "charts"}, first) || strings.HasPrefix(first, "values")
}

// keyOf names a real path alike in a checkout and in its export.
func (s *side) keyOf(path string) string {
	if s.repo != nil {
		return strings.TrimPrefix(path, s.repo.Root) + "/"
	}
	return path
}
