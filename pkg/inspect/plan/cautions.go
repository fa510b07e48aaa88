package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// neighbours says, by a cause's object and the start of its field, what else restarts for it.
var neighbours = []struct {
	object      lookup.Ref
	field, note string
}{
	{scheduler.APIServerRef, "spec.tlsSecurityProfile", "the TLS profile also restarts kube-apiserver, kube-controller-manager and etcd"},
	{scheduler.FeatureGateRef, "", "the FeatureGate also restarts kube-apiserver and kube-controller-manager, and may reboot the nodes"},
	{scheduler.IngressCARef, "", "a new ingress certificate also restarts kube-controller-manager"},
}

// cautions says where the plan may not be what the user takes it for.
func (p *Plan) cautions(files *overlay) (notes []string) {
	if skipped := files.Files.Skipped; len(skipped) > 0 {
		notes = append(notes, fmt.Sprintf("subfolders such as %s were not planned, and show no input; -R plans them", skipped[0]))
	}
	if others := files.Files.NoObjects; len(others) > 0 {
		notes = append(notes, fmt.Sprintf("passed over, for holding no object with a kind: %s", firstFew(others)))
	}
	if unchanged := files.Files.Unchanged; len(unchanged) > 0 {
		notes = append(notes, fmt.Sprintf("taken to be in force already, for being the same under --delete: %s", firstFew(unchanged)))
	}
	changes := func(object lookup.Ref, field string) bool {
		return slices.ContainsFunc(p.Proposed.Causes, func(c revision.Cause) bool { return c.Object == object.Short() && strings.HasPrefix(c.Field, field) })
	}
	if changes(scheduler.InfrastructureRef, "") || files.editsLatestKubeconfig() && slices.Contains(files.used, scheduler.InfrastructureRef) {
		notes = append(notes, "`oc apply` does not write the Infrastructure's status; this is what a running cluster does when it changes. "+
			"A relocation that also moves the kubeconfig on every node needs no revision")
	}
	for _, neighbour := range neighbours {
		if changes(neighbour.object, neighbour.field) {
			notes = append(notes, neighbour.note+"; the exit code is only about the scheduler")
		}
	}
	for _, ref := range files.used {
		if files.Evidence.Redacted && ref.IsSecret() && files.stored[ref] != nil {
			notes = append(notes, fmt.Sprintf("the dump lacks the secret values of %s: any that the files set count as changed, and a key is not checked against its certificate", ref.Short()))
		}
	}
	return notes
}

func firstFew(names []string) string {
	const few = 3
	if len(names) <= few {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:few], ", "), len(names)-few)
}
