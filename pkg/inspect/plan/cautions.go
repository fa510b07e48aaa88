package plan

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/manifest"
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
	if len(p.Excluded) > 0 {
		notes = append(notes, "left out by --exclude: "+strings.Join(p.Excluded, ", "))
	}
	notes = slices.Concat(notes, byReason("passed over", p.PassedOver), unchanged(p.Unchanged))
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

// byReason gives one note for each reason.
func byReason(what string, remarks []manifest.Remark) (notes []string) {
	files := map[string][]string{}
	for _, r := range remarks {
		files[r.Reason] = append(files[r.Reason], r.File)
	}
	for _, reason := range slices.Sorted(maps.Keys(files)) {
		notes = append(notes, fmt.Sprintf("%s: %s: %s", what, manifest.FirstFew(files[reason]), reason))
	}
	return notes
}

// unchanged leaves out what to do about each, since nothing needs to be done.
func unchanged(remarks []manifest.Remark) []string {
	brief := make([]manifest.Remark, len(remarks))
	for i, r := range remarks {
		brief[i].File = r.File
		brief[i].Reason, _, _ = strings.Cut(r.Reason, "; ")
	}
	return byReason("the same on both sides, and taken to be in force already", manifest.Distinct(brief))
}
