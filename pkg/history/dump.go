package history

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/inputs"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
)

const timestampFile = "timestamp"

// The kinds that a report reads in full.
var (
	configMapsStem = stem(inputs.KubeconfigSource)
	secretsStem    = stem(inputs.RecoveryToken)
	podsStem       = stem(inputs.MirrorPod(""))
	eventsStem     = stem(inputs.Ref{Resource: "events", Namespace: operand.OperatorNamespace})
	operatorsStem  = stem(inputs.KubeScheduler)
)

// needed matches the files that a report reads. Its groups are the dump's root and the stem. A pod
// may have a folder of its own instead, and then the stem is empty.
var needed = func() *regexp.Regexp {
	stems := []string{configMapsStem, secretsStem, podsStem, eventsStem, operatorsStem}
	for _, ref := range []inputs.Ref{
		inputs.Infrastructure, inputs.Scheduler, inputs.APIServer, inputs.FeatureGate, inputs.ServerCA, inputs.Policy(""),
		inputs.Deployment, inputs.NodeRef(""), evidence.UpstreamClientCert,
	} {
		stems = append(stems, regexp.QuoteMeta(stem(ref)))
	}
	return regexp.MustCompile(`^(.*/)?(?:(` + strings.Join(stems, "|") + `)(?:/[^/.][^/]*)?|namespaces/` + operand.Namespace + `/pods/[^/]+/[^/.][^/]*)\.yaml$`)
}()

func isNeeded(name string) bool {
	return path.Base(name) == timestampFile || strings.HasSuffix(name, ".yaml") && needed.MatchString(name)
}

// FromDump reads an `oc adm inspect` or must-gather folder, or a .tar, .tar.gz or .zip of one. The
// dump may lie under wrapper folders. To choose among several, location may go on into an archive.
// progress, if not nil, hears how many of an archive's bytes have been passed.
func FromDump(location string, progress func(done, total int64)) (Evidence, error) {
	files, err := readFiles(location, progress)
	if err != nil {
		return Evidence{}, err
	}
	return files.evidence(location)
}

func (d dumpFiles) evidence(location string) (Evidence, error) {
	// Names by root, then by stem.
	dumps := map[string]map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(d.content)) {
		if m := needed.FindStringSubmatch(name); m != nil {
			root, kind := m[1], cmp.Or(m[2], podsStem)
			if dumps[root] == nil {
				dumps[root] = map[string][]string{}
			}
			dumps[root][kind] = append(dumps[root][kind], name)
		}
	}
	maps.DeleteFunc(dumps, func(_ string, kinds map[string][]string) bool {
		return len(kinds[configMapsStem])+len(kinds[operatorsStem]) == 0
	})
	root, err := d.chooseRoot(location, slices.Sorted(maps.Keys(dumps)))
	if err != nil {
		return Evidence{}, err
	}

	e := Evidence{Gaps: d.damage, Redacted: true}
	for _, other := range slices.Sorted(maps.Keys(dumps)) {
		if other != root {
			e.Gaps = append(e.Gaps, "another dump was not read: "+filepath.Join(location, other))
		}
	}
	kinds := dumps[root]
	e.ConfigMaps = decodeKind[corev1.ConfigMap](d, &e, "ConfigMap", kinds[configMapsStem])
	e.Secrets = decodeKind[corev1.Secret](d, &e, "Secret", kinds[secretsStem])
	e.Events = decodeKind[corev1.Event](d, &e, "Event", kinds[eventsStem])
	e.Operator = evidence.Named(decodeKind[operatorv1.KubeScheduler](d, &e, "KubeScheduler", kinds[operatorsStem]), operand.Singleton)
	// Pending says so if there are none.
	if len(kinds[podsStem]) > 0 {
		e.Pods = decodeKind[corev1.Pod](d, &e, "Pod", kinds[podsStem])
	}
	if e.Operator == nil && len(e.ConfigMaps.Items) == 0 {
		return Evidence{}, fmt.Errorf("nothing in %s can be read: %s", location, strings.Join(e.Gaps, "; "))
	}
	if e.At = d.timestamp(root); e.At.IsZero() {
		e.Gaps = append(e.Gaps, "the dump has no readable timestamp, so times are measured to its last event")
		for _, event := range e.Events.Items {
			e.At = later(e.At, event.LastTimestamp.Time)
		}
	}
	e.ReadSurroundings(context.Background(), dumpSource{d, kinds})
	return e, nil
}

func (d dumpFiles) chooseRoot(location string, roots []string) (string, error) {
	switch {
	case len(roots) == 0:
		return "", fmt.Errorf("%s holds no dump of the kube-scheduler operator, such as `oc adm inspect clusteroperator/kube-scheduler` makes%s",
			location, strings.Join(append([]string{""}, d.damage...), "; "))
	// A path that names a dump itself chooses it, whatever lies below.
	case len(roots) == 1, roots[0] == "":
		return roots[0], nil
	}
	for i, root := range roots {
		roots[i] = filepath.Join(location, root)
	}
	return "", fmt.Errorf("%s holds %d dumps; give one of these paths:\n  %s", location, len(roots), strings.Join(roots, "\n  "))
}

// timestamp returns when the collection began, from the nearest such file at or above root.
func (d dumpFiles) timestamp(root string) time.Time {
	for dir := path.Clean(root); ; dir = path.Dir(dir) {
		// oc prints a time.Time, which may end in a monotonic reading.
		fields := bytes.Fields(d.content[path.Join(dir, timestampFile)])
		if at, err := time.Parse("2006-01-02 15:04:05 -0700", string(bytes.Join(fields[:min(3, len(fields))], []byte(" ")))); err == nil {
			return at
		}
		if dir == path.Dir(dir) {
			return time.Time{}
		}
	}
}
