package plan

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
)

// addPassingStates looks at an object that the files hold more than once. `oc apply` writes each in
// turn, and the operator acts on whatever lasts for a second.
func (p *Plan) addPassingStates(ctx context.Context, files *overlay) error {
	for _, ref := range files.used {
		for _, s := range files.passing[ref] {
			passing, err := files.changeWhile(ctx, ref, s)
			if err != nil {
				return err
			}
			isCovered := len(beyond(passing.Differences, p.Proposed.Differences)) == 0 && (p.Proposed.Rolls() || !passing.Rolls())
			if isCovered {
				continue
			}
			files.note("%s is in the files more than once; the one in %s may get a revision of its own before the last replaces it", ref.Short(), s.after.In.File)
			if !p.Rolls() {
				p.add(passing)
			}
		}
	}
	return nil
}

// changeWhile returns the revision that one state of one object would take.
func (o *overlay) changeWhile(ctx context.Context, ref lookup.Ref, s state) (Change, error) {
	alone := *o.cluster
	alone.Files.Objects = nil
	passing := newOverlay(&alone, o.preferred)
	passing.stored[ref] = s.object
	e, err := passing.evidence(ctx)
	if err != nil {
		return Change{}, err
	}
	change, err := passing.rendered(ctx, e)
	if err != nil {
		return Change{}, err
	}
	causes, err := passing.unrendered(ctx, e, o.before)
	return Change{Causes: append(change.Causes, causes...), Differences: change.Differences}, err
}

// distinct keeps the last of the states that render alike, so that a repeat costs no dry run and no rendering.
func distinct(states []state) (kept []state) {
	seen := sets.New[string]()
	for _, s := range slices.Backward(states) {
		if key := essence(s.object); !seen.Has(key) {
			seen.Insert(key)
			kept = append(kept, s)
		}
	}
	slices.Reverse(kept)
	return kept
}

// essence is an object without the metadata that no rendering reads.
func essence(object []byte) string {
	var content map[string]any
	if json.Unmarshal(object, &content) != nil {
		return ""
	}
	annotations := map[string]string{}
	for name, value := range apply.MetadataOf(object).Annotations {
		if strings.HasPrefix(name, options.Prefix) || name == corev1.ServiceAccountUIDKey {
			annotations[name] = value
		}
	}
	content["metadata"] = annotations
	encoded, _ := json.Marshal(content)
	return string(encoded)
}
