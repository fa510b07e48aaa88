// Package libraryformat gives the scheduler's resource table in the form that library-go's controllers take.
package libraryformat

import (
	"github.com/openshift/library-go/pkg/operator/revisioncontroller"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// Resources returns the revisioned resources of one kind, in table order.
func Resources(kind revision.Kind) []revisioncontroller.RevisionResource {
	var resources []revisioncontroller.RevisionResource
	for _, r := range operand.Resources() {
		if r.Kind == kind {
			resources = append(resources, revisioncontroller.RevisionResource{Name: r.Name, Optional: r.Optional})
		}
	}
	return resources
}
