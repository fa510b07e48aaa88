package scheduler

import (
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Rules says which certificates an operator restarts the scheduler for. The commands need both, since
// they answer for whichever operator a cluster runs.
type Rules int

const (
	// OnlyNeeded is this operator's: the certificates that the scheduler and its sidecars verify with.
	OnlyNeeded Rules = iota
	// EveryCertificate is the stock operator's, and that of our release 3e14202. The bundle always holds
	// the ingress CA, and every key of the token Secret counts.
	EveryCertificate
)

// Resources returns what a revision holds under these rules.
func (r Rules) Resources() revision.Table {
	table := Resources()
	if r == EveryCertificate {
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
