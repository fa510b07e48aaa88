package manifest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
)

// generators take their objects from other files, by rules that only their own tools know.
var generators = []string{"PolicyGenTemplate", "PolicyGenerator"}

// checkReach refuses an object that is no input, but changes one in a way that cannot be worked out.
func (m *meaning) checkReach(kindName, namespace, name string, found Object) {
	switch {
	case slices.Contains(generators, kindName):
		m.readsFiles = true
		m.refuse(fmt.Errorf("a %s takes its objects from other files; plan the policies that it generates", kindName))
	case kindName == "Secret" && isSigner(namespace, name):
		m.faults = append(m.faults, fault{outlives: found.outlives, error: fmt.Errorf(
			"secret %s/%s signs a certificate that the scheduler needs, and what follows from changing it cannot be known ahead",
			namespace, mask.Line(name, 100))})
	case holdsAnInput(kindName, namespace, name):
		deletesIt := fmt.Errorf("deleting %s %s deletes an input of the scheduler with it", kindName, name)
		if found.Way.Verb == apply.MustNotHave {
			m.faults = append(m.faults, fault{error: deletesIt, outlives: true})
		} else if !found.outlives {
			m.ifPruned = deletesIt
		}
	}
}

func isSigner(namespace, name string) bool {
	return namespace == "openshift-service-ca" && name == "signing-key" ||
		namespace == "openshift-kube-apiserver-operator" && strings.HasSuffix(name, "-serving-signer")
}

func holdsAnInput(holder, namespace, name string) bool {
	if holder == "Service" {
		// It owns the serving certificate's Secret.
		return namespace == scheduler.Namespace && name == "scheduler"
	}
	return slices.ContainsFunc(scheduler.Refs(), func(ref lookup.Ref) bool {
		return holder == "Namespace" && name != "" && name == ref.Namespace ||
			holder == "CustomResourceDefinition" && name == ref.Resource+"."+ref.Group
	})
}
