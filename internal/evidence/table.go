package evidence

import (
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/guess"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// Table returns what the operator's revisions hold. Only the scheduler's resources are known ahead.
// Any other is found by its copies: NAME-N, owned by revision-status-N. Its rules are left to ForPair.
func (e Evidence) Table() revision.Table {
	table := revision.Table{{ID: e.Of.PodConfigMap()}}
	if e.Of == staticpod.Scheduler {
		table = operand.Resources()
	}
	known := len(table)
	add := func(kind revision.Kind, object metav1.ObjectMeta) {
		source, n, numbered := revision.SplitName(object.Name)
		id := revision.ID{Kind: kind, Name: source}
		if _, listed := table.Named(id.String()); numbered && !listed && slices.ContainsFunc(object.OwnerReferences, func(owner metav1.OwnerReference) bool {
			return owner.Kind == "ConfigMap" && owner.Name == revision.StatusName(n)
		}) {
			table = append(table, revision.Resource{ID: id, Optional: true})
		}
	}
	for _, cm := range e.ConfigMaps.Items {
		add(revision.ConfigMap, cm.ObjectMeta)
	}
	for _, secret := range e.Secrets.Items {
		add(revision.Secret, secret.ObjectMeta)
	}
	slices.SortFunc(table[known:], func(a, b revision.Resource) int { return strings.Compare(a.String(), b.String()) })
	return table
}

// ForPair returns a resource of the Table with the rules for comparing two of its contents.
func (e Evidence) ForPair(resource revision.Resource, from, to revision.Content) revision.Resource {
	if _, known := operand.Resources().Named(resource.String()); known && e.Of == staticpod.Scheduler {
		return resource
	}
	guessed := guess.Resource(resource.ID, from, to)
	guessed.Optional = resource.Optional
	for key := range from.Data {
		if guessed.Rules[key] == "" {
			guessed.Rules[key] = guess.Untyped(key, from.Data[key])
		}
	}
	maps.DeleteFunc(guessed.Rules, func(_ string, rule semantic.Rule) bool { return rule == "" })
	return guessed
}
