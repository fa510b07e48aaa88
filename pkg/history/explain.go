package history

import (
	"fmt"
	"slices"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	certutil "k8s.io/client-go/util/cert"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/revision"
)

// inquiry is the evidence, sorted for the questions that a report asks.
type inquiry struct {
	Evidence
	table     revision.Table
	revisions revision.Set
	latest    int32
	nodes     []operatorv1.NodeStatus
	timeline  timeline
}

// Explain makes the report. It never fails: what is missing from the evidence is listed in the report.
func Explain(e Evidence) Report {
	q := inquiry{Evidence: e, table: operand.Resources(), timeline: readTimeline(e.events.items, e.pods.items)}
	q.revisions = q.table.Collect(e.configMaps.items, e.secrets.items)
	if e.operator != nil {
		q.latest, q.nodes = e.operator.Status.LatestAvailableRevision, e.operator.Status.NodeStatuses
	}
	if q.latest == 0 {
		q.latest = q.highestComplete()
	}

	report := Report{
		Time: e.at.UTC().Truncate(time.Second), LatestRevision: q.latest, Revisions: []Revision{}, Nodes: []Node{},
		Rollout: q.rollout(), Pending: q.pending(), Missing: append([]string{}, e.gaps...),
	}
	var numbers []int32
	for _, n := range q.revisions.Numbers() {
		if n < q.latest {
			numbers = append(numbers, n)
		}
	}
	if q.latest > 0 {
		numbers = append(numbers, q.latest)
	}
	for _, n := range numbers {
		row := q.judge(n)
		row.Outcome, row.DurationSeconds, row.Nodes = q.outcome(n)
		if row.Outcome == Failed {
			row.Failure = q.revisions[n].Failure()
		}
		report.Revisions = append(report.Revisions, row)
	}
	report.Missing = append(report.Missing, q.absent(numbers)...)
	for _, node := range q.nodes {
		report.Nodes = append(report.Nodes, Node{Name: node.NodeName, CurrentRevision: node.CurrentRevision, TargetRevision: node.TargetRevision})
	}
	if secret := named(e.secrets, operand.ClientCertName); secret != nil {
		if certificates, err := certutil.ParseCertsPEM(secret.Data[corev1.TLSCertKey]); err == nil {
			report.ClientCertificateExpiry = certificates[0].NotAfter
		}
	}
	if e.operator != nil {
		report.Options = operand.OptionsInForce(operand.Inputs{
			Operator: e.operator, Latest: q.revisions.Newest(q.latest), KubeconfigSource: named(e.configMaps, operand.Kubeconfig.Name),
		})
		report.Pending = append(report.Pending, pendingOptions(e.operator.Annotations, report.Options)...)
	}
	report.Settled = report.Rollout.State == Done && len(report.Pending) == 0
	return report
}

// highestComplete judges by the ConfigMaps alone, since the Secrets may be missing from the evidence.
func (q inquiry) highestComplete() int32 {
	configMaps := slices.DeleteFunc(slices.Clone(q.table), func(r revision.Resource) bool { return r.Kind != revision.ConfigMap })
	return configMaps.Latest(q.revisions, 0)
}

// absent describes the gaps in the numbering.
func (q inquiry) absent(numbers []int32) []string {
	why := "pruned or deleted"
	if !q.configMaps.whole {
		why = "pruned, or could not be read"
	}
	var gaps []string
	var previous int32
	for _, n := range numbers {
		if n-previous == 2 {
			gaps = append(gaps, fmt.Sprintf("revision %d was %s", n-1, why))
		} else if n-previous > 2 {
			gaps = append(gaps, fmt.Sprintf("revisions %d to %d were %s", previous+1, n-1, why))
		}
		previous = n
	}
	return gaps
}

// created returns when revision n was made, or the zero time.
func (q inquiry) created(n int32) time.Time {
	if status := q.revisions[n].Status; status != nil {
		return status.CreationTimestamp.UTC()
	}
	return time.Time{}
}

// whole reports whether every object of a kind could be read.
func (q inquiry) whole(kind revision.Kind) bool {
	if kind == revision.Secret {
		return q.secrets.whole
	}
	return q.configMaps.whole
}
