package evidence

import (
	"maps"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/version"
)

// rulesOf returns the rules of the operator that the cluster runs. The source shows a new operator
// before any revision does.
func rulesOf(e Evidence, newest revision.Objects) Rules {
	for _, files := range []revision.Objects{sources(e, scheduler.Resources()).Objects, newest} {
		if rules, known := RulesOf(files); known {
			return rules
		}
	}
	if newest[scheduler.Pod].Data[scheduler.VersionKey] == version.Get().GitVersion {
		return OnlyNeeded
	}
	return EveryCertificate
}

// RulesIn returns the rules of the scheduler's operator, and tells the stock one from our last release.
func RulesIn(e Evidence, state revision.State) Rules {
	rules := rulesOf(e, state.Newest())
	if rules == EveryCertificate && latestIsStocks(state) {
		return Stock
	}
	return rules
}

// latestIsStocks goes by the record, which only our operator writes.
func latestIsStocks(state revision.State) bool {
	status := state.Revisions[state.Latest()].Status
	return status != nil && status.Data[revision.RecordKey] == ""
}

// Respellings finds what only the stock operators roll for: other bytes, where the meaning is known to
// be the same.
func Respellings(state revision.State, resources revision.Table, from, to revision.Objects) (differences []semantic.Difference) {
	if !latestIsStocks(state) {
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
