package scheduler

import (
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Rules says what an operator restarts the scheduler for. The commands need each kind, since they answer
// for whichever operator a cluster runs.
type Rules int

const (
	// OnlyNeeded is this operator's: the certificates that the scheduler and its sidecars verify with.
	OnlyNeeded Rules = iota
	// EveryCertificate is that of our release 3e14202. The bundle always holds the ingress CA, and every
	// key of the token Secret counts.
	EveryCertificate
	// Stock is EveryCertificate for an operator that has no options and checks little. It rolls out a bad URL
	// or serving certificate, and drops overrides that it cannot read.
	Stock
)

// Resources returns what a revision holds under these rules.
func (r Rules) Resources() revision.Table {
	table := Resources()
	if r != OnlyNeeded {
		for i := range table {
			table[i].OnlyKeys = nil
		}
	}
	return table
}

// RulesOf tells the rules of the operator that rendered some files, by the CA that the sidecars trust.
// known is false if the files do not show it. The rules are then those that make more revisions.
func RulesOf(files revision.Objects) (rules Rules, known bool) {
	kubeconfig := files[CertSyncerKubeconfig].Data[KubeconfigKey]
	if strings.Contains(kubeconfig, CABundle.Name+"/"+CABundleKey) {
		return OnlyNeeded, true
	}
	return EveryCertificate, strings.Contains(kubeconfig, RecoveryToken.Name+"/ca.crt")
}

// asSeenByItsOperator hides the options from the stock operator.
func (in Inputs) asSeenByItsOperator() Inputs {
	if in.Rules == Stock {
		in.Operator = in.Operator.DeepCopy()
		in.Operator.Annotations = nil
	}
	return in
}

// readsPolicies reports whether the release's kube-scheduler still takes a policy.
func (in Inputs) readsPolicies() bool { return in.Rules == Stock && in.Release.IsKnownBefore("4.10") }
