package evidence

import "github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"

// inLatest returns the resources to compare with their sources. One that was found by its copies counts
// only if the latest revision or the one before holds it, since an earlier release may have had others.
func inLatest(e Evidence, state revision.State) (table revision.Table) {
	if e.Of == Scheduler {
		return state.Resources
	}
	for _, resource := range state.Resources {
		_, heldBefore := state.Revisions[state.Latest()-1].Copies[resource.ID]
		if copied, held := state.Revisions[state.Latest()].Copies[resource.ID]; held || heldBefore || !resource.Optional {
			wanted, _ := sourceOf(e, resource.ID)
			table = append(table, e.ForPair(resource, copied, wanted))
		}
	}
	return table
}

// sources returns what the cluster's operator last rendered.
func sources(e Evidence, resources revision.Table) revision.Snapshot {
	snapshot := revision.Snapshot{Objects: revision.Objects{}}
	for _, resource := range resources {
		if content, ok := sourceOf(e, resource.ID); ok {
			snapshot.Objects[resource.ID] = content
		}
	}
	return snapshot
}

func sourceOf(e Evidence, id revision.ID) (revision.Content, bool) {
	if cm := Named(e.ConfigMaps, id.Name); cm != nil && id.Kind == revision.ConfigMap {
		return revision.FromConfigMap(cm), true
	}
	if secret := Named(e.Secrets, id.Name); secret != nil && id.Kind == revision.Secret {
		return revision.FromSecret(secret), true
	}
	return revision.Content{}, false
}
