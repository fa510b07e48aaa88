package evidence

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/guess"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Table returns what the operator's revisions hold. Only the scheduler's resources are known ahead.
// Any other is found by its copies: NAME-N, owned by revision-status-N or beside a source NAME.
// Its rules are left to ForPair.
func (e Evidence) Table() revision.Table {
	table := revision.Table{{ID: e.Of.PodConfigMap()}}
	if e.Of == Scheduler {
		table = scheduler.Resources()
	}
	known, names := len(table), sets.New[revision.ID]()
	for _, cm := range e.ConfigMaps.Items {
		names.Insert(revision.ID{Kind: revision.ConfigMap, Name: cm.Name})
	}
	for _, secret := range e.Secrets.Items {
		names.Insert(revision.ID{Kind: revision.Secret, Name: secret.Name})
	}
	add := func(kind revision.Kind, object metav1.ObjectMeta) {
		source, n, numbered := revision.SplitName(object.Name)
		id := revision.ID{Kind: kind, Name: source}
		owned := slices.ContainsFunc(object.OwnerReferences, func(owner metav1.OwnerReference) bool { return owner.Name == revision.StatusName(n) })
		// A restore, or a tool that cleans a dump, can drop the owners.
		orphaned := len(object.OwnerReferences) == 0 && names.Has(id) && names.Has(revision.ID{Kind: revision.ConfigMap, Name: revision.StatusName(n)})
		if _, listed := table.Named(id.String()); numbered && !listed && (owned || orphaned) {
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
	if e.knows(resource) {
		return resource
	}
	guessed := guess.OfControlPlane(resource.ID, from, to)
	guessed.Optional = resource.Optional
	return guessed
}

func (e Evidence) knows(resource revision.Resource) bool {
	if e.Of != Scheduler {
		return false
	}
	_, known := scheduler.Resources().Named(resource.String())
	return known
}

// lostBetween reports whether a resource that was found by its copies is absent from revision n,
// although an earlier and a later one hold it. That is likelier a lost copy than an optional resource.
func (e Evidence) lostBetween(resource revision.Resource, revisions revision.Set, n int32) bool {
	if _, held := revisions[n].Copies[resource.ID]; held || e.knows(resource) {
		return false
	}
	var earlier, later bool
	for other, r := range revisions {
		if _, held := r.Copies[resource.ID]; held {
			earlier, later = earlier || other < n, later || other > n
		}
	}
	return earlier && later
}
