package forecast

import (
	"maps"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/decision"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

// rulesOf returns the rules of the operator that the cluster runs. The source shows a new operator
// before any revision does.
func rulesOf(e evidence.Evidence, newest revision.Objects) operand.Rules {
	for _, files := range []revision.Objects{sources(e, operand.Resources()).Objects, newest} {
		if rules, known := operand.RulesOf(files); known {
			return rules
		}
	}
	if newest[operand.Pod].Data[operand.VersionKey] == version.Get().GitVersion {
		return operand.OnlyNeeded
	}
	return operand.EveryCertificate
}

// Respellings finds what only the stock operators roll for: other bytes, where the meaning is known to
// be the same. Their revisions have no record.
func Respellings(state decision.State, resources revision.Table, from, to revision.Objects) (differences []semantic.Difference) {
	latest := state.Revisions[state.Latest()]
	if latest.Status == nil || latest.Status.Data[revision.RecordKey] != "" {
		return nil
	}
	for _, resource := range resources {
		if !maps.Equal(from[resource.ID].Data, to[resource.ID].Data) {
			differences = append(differences, semantic.Difference{
				Resource: resource.String(), Change: semantic.Changed, Note: "only in spelling, but the cluster's operator compares bytes",
			})
		}
	}
	return differences
}
