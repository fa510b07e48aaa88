package revisioncontroller

import (
	library "github.com/openshift/library-go/pkg/operator/revisioncontroller"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// LibraryResources returns the resources of one kind in the form that library-go's controllers take.
func LibraryResources(table revision.Table, kind revision.Kind) []library.RevisionResource {
	var resources []library.RevisionResource
	for _, resource := range table {
		if resource.Kind == kind {
			resources = append(resources, library.RevisionResource{Name: resource.Name, Optional: resource.Optional})
		}
	}
	return resources
}
