package installer

import (
	"context"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/openshift/library-go/pkg/operator/events"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/klog/v2"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/placeholder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Mender runs beside an operand, and writes a damaged file of its revision again before a restart
// needs it. It leaves a file that is only different: a relocation edits the files on a node, and may
// leave their copies in the API stale. While the files are whole it makes no request.
type Mender struct {
	Core      corev1client.CoreV1Interface
	Namespace string
	Resources revision.Table
	Revision  int32
	Node      string
	// Dir is the revision's folder.
	Dir      string
	Recorder events.Recorder

	// copies are the revision's, as an installer would write them. suspects were damaged at the last look.
	copies   revision.Objects
	suspects map[string]bool
}

// Look checks every file once. It mends only one that was damaged at the look before too, since
// another program may be in the middle of writing it.
func (m *Mender) Look(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	if m.copies == nil {
		m.copies = revision.Objects{}
	}
	suspects := map[string]bool{}
	for _, resource := range m.Resources {
		if _, known := m.copies[resource.ID]; !known && !m.fetch(ctx, resource.ID) {
			continue
		}
		for key := range m.copies[resource.ID].Data {
			if path := resource.Path(key); m.damage(resource, key) != "" {
				suspects[path] = true
				if m.suspects[path] {
					m.mend(ctx, resource, key)
				}
			}
		}
	}
	m.suspects = suspects
}

// fetch reads a copy. One that does not exist has no files to look after.
func (m *Mender) fetch(ctx context.Context, id revision.ID) (ok bool) {
	content, err := getObject(ctx, m.Core, m.Namespace, id.Kind, id.CopyName(m.Revision))
	if apierrors.IsNotFound(err) {
		content = revision.Content{}
	} else if err != nil {
		klog.V(2).InfoS("A copy could not be read", "name", id.CopyName(m.Revision), "err", err)
		return false
	}
	for key, value := range content.Data {
		content.Data[key] = placeholder.For(strconv.Itoa(int(m.Revision)), m.Node).Fill(value)
	}
	m.copies[id] = revision.Content{Data: content.Data}
	return true
}

// damage says what is wrong with a file, in words that can follow "it", or returns "".
func (m *Mender) damage(resource revision.Resource, key string) string {
	copied, held := m.copies[resource.ID].Data[key]
	onDisk, err := os.ReadFile(filepath.Join(m.Dir, resource.Path(key)))
	rule := resource.Rules[key]
	switch {
	case !held, err == nil && string(onDisk) == copied:
		return ""
	case errors.Is(err, fs.ErrNotExist):
		return "was missing"
	case err != nil:
		return ""
	case strings.HasPrefix(copied, string(onDisk)) && len(semantic.Compare(semantic.Subject{Rule: rule, Secret: true}, onDisk, []byte(copied))) > 0:
		// A YAML file or a bundle that ends early can still parse.
		return "was cut short"
	case !parses(rule, onDisk) && parses(rule, []byte(copied)):
		return "did not parse"
	default:
		return ""
	}
}

// parses is more lenient than the rule. The operand runs with much that the rule is unsure of, such as an unknown field.
func parses(rule semantic.Rule, content []byte) bool {
	switch rule {
	case "", semantic.Bytes:
		return true
	case semantic.CABundle, semantic.PEMBlocks:
		block, _ := pem.Decode(content)
		return block != nil
	default:
		var fields map[string]json.RawMessage
		return yaml.Unmarshal(content, &fields) == nil && len(fields) > 0
	}
}

// mend reads the copy again first, since the operator may have mended that meanwhile.
func (m *Mender) mend(ctx context.Context, resource revision.Resource, key string) {
	if !m.fetch(ctx, resource.ID) {
		return
	}
	damage := m.damage(resource, key)
	if damage == "" {
		return
	}
	path := filepath.Join(m.Dir, resource.Path(key))
	what := fmt.Sprintf("%s of revision %d on %s, which %s", resource.Path(key), m.Revision, m.Node, damage)
	err := makeFolder(filepath.Dir(path))
	if err == nil {
		err = errors.Join(writeAtomically(path, []byte(m.copies[resource.ID].Data[key]), fileMode(resource.Kind, key)), syncFolder(filepath.Dir(path)))
	}
	if err != nil {
		klog.ErrorS(err, "A damaged file could not be mended", "file", what)
		return
	}
	m.Recorder.Warningf("RevisionFileMended", "Mended %s", what)
}
