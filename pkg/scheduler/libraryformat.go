package scheduler

import (
	"github.com/openshift/library-go/pkg/operator/revisioncontroller"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// LibraryResources returns the revisioned resources of one kind, in table order.
func LibraryResources(kind revision.Kind) []revisioncontroller.RevisionResource {
	var resources []revisioncontroller.RevisionResource
	for _, r := range Resources() {
		if r.Kind == kind {
			resources = append(resources, revisioncontroller.RevisionResource{Name: r.Name, Optional: r.Optional})
		}
	}
	return resources
}
