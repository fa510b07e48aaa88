package manifest

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"io"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/finder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitops"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// spot is a file or a folder.
type spot struct {
	path string
	// place is the same on both sides: the path from the repository's top, or else from the argument.
	place string
	// root, if set, is the real path of the folder outside which nothing may be read.
	root string
	// home is the folder of the argument that has led here.
	home string
}

func (at spot) join(name string) spot {
	at.path, at.place = filepath.Join(at.path, name), filepath.Join(at.place, name)
	return at
}

func (at spot) parent() spot { return at.join("..") }

// resolved has the real path.
func (at spot) resolved() spot {
	at.path = gitrepo.RealPath(at.path)
	return at
}

// to returns the spot of a real path that a resolved spot refers to.
func (at spot) to(path string) spot {
	rel, _ := filepath.Rel(at.path, path)
	at.path, at.place = path, filepath.Join(at.place, rel)
	return at
}

func (at spot) mayRead(realPath string) bool {
	return at.root == "" || gitrepo.Holds(at.root, realPath)
}

// meaning is what a document says, wherever it lies. A text that is no YAML has one for all of it. It is shared, and never edited.
type meaning struct {
	identity
	digest digest
	// objects have no In yet.
	objects []Object
	faults  []fault
	// ifPruned says why its removal cannot be judged.
	ifPruned error
	// targets are where it points, and origin is where it fetches from if it is a Flux source.
	targets []gitops.Target
	origin  *gitops.Origin
	ties    *ties
	// isHook says that it runs again at each sync, and readsFiles that it is a generator of other files.
	isPolicy, isHook, readsFiles bool
}

// identity is empty for what is no object.
type identity struct{ kind, namespace, name string }

// fault is why a document cannot be judged, whatever the cluster holds.
type fault struct {
	error
	// outlives says that the document's removal changes nothing.
	outlives bool
}

// part is a meaning where one side has it.
type part struct {
	*meaning
	file string
	spot
	// digest also covers the other files that decide what becomes of it. sources lists those.
	digest  digest
	sources []source
	// isStray says that it lies with a kustomization that does not list it, and isPassedOver that it is where kubectl does not look.
	isStray, isPassedOver bool
	// isBuilt says that a build has put it out. isCopy says that it is counted elsewhere.
	isBuilt, isCopy bool
	// chart is the key of the Helm chart that it lies in.
	chart string
	// via is set if an Application or its like has led to it.
	via *route

	// same is the part of the other side that is the same, and other the one in its place that is not.
	same, other *part
	// stirredBy is the file of a change which makes a part count that is the same on both sides.
	stirredBy string
}

func (p *part) document() Document {
	return Document{File: p.file, Kind: p.kind, Namespace: p.namespace, Name: p.name}
}

// isOpaque reports whether its result may depend on more than its own text.
func (m *meaning) isOpaque() bool {
	for _, o := range m.objects {
		if o.Unresolved != nil {
			return true
		}
	}
	return len(m.faults)+len(m.targets) > 0
}

// source is a file that has gone into a part.
type source struct {
	spot
	digest digest
}

// faultAt returns one part, which cannot be judged unless the other side has one with that digest.
func (s *side) faultAt(at spot, why error, d digest) []*part {
	return []*part{{meaning: &meaning{faults: []fault{{error: why}}}, file: s.show(at.path), spot: at, digest: d}}
}

// digest is the same for the same meaning. The zero value is the same as no other.
type digest [sha256.Size]byte

// digestOf takes parsed documents, and other digests.
func digestOf(values ...any) digest {
	hash := sha256.New()
	for _, value := range values {
		if d, isDigest := value.(digest); isDigest && d == (digest{}) || json.NewEncoder(hash).Encode(value) != nil {
			return digest{}
		}
	}
	return digest(hash.Sum(nil))
}

// textDigest is for a text that cannot be parsed. It leaves out the ends of lines, and the lines that say nothing.
func textDigest(text []byte) digest {
	hash := sha256.New()
	for line := range meaningfulLines(text) {
		hash.Write([]byte(line + "\n"))
	}
	return digest(hash.Sum(nil))
}

func meaningfulLines(text []byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		for line := range strings.Lines(string(text)) {
			words := strings.TrimSpace(line)
			isComment := strings.HasPrefix(words, "#") && !finder.IsVariable(words) && !strings.Contains(words, "{%")
			if words != "" && !isComment && !yield(strings.TrimRight(line, " \t\r\n")) {
				return
			}
		}
	}
}

// dataDigest is for a file that may be anything. A text's line ends do not count.
func dataDigest(path string) digest {
	text, err := parse.FileText(path)
	if err != nil || bytes.ContainsAny(text, "\x00\ufffd") {
		return rawDigest(path)
	}
	return sha256.Sum256(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")))
}

// maxHashedBytes take about a second.
const maxHashedBytes = 256 << 20

// rawDigest is for a file that cannot be parsed.
func rawDigest(path string) digest {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return linkDigest(path)
	} else if info.Size() > maxHashedBytes {
		return digest{}
	}
	content, err := os.Open(path)
	if err != nil {
		return digest{}
	}
	defer func() { _ = content.Close() }()
	hash := sha256.New()
	if _, err := io.Copy(hash, content); err != nil {
		return digest{}
	}
	return digest(hash.Sum(nil))
}

// linkDigest is for a link that leads nowhere, or out of the repository. What it finds there is no part of any change.
func linkDigest(path string) digest {
	target, err := os.Readlink(path)
	if err != nil {
		return digest{}
	}
	return digestOf(target)
}
