package rollout

import (
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1listers "k8s.io/client-go/listers/core/v1"
)

// KeepingWhatRuns returns a client for library-go's pruner. That keeps only the revisions which a node's
// status names, and a node whose installer was superseded runs one that it does not name. This client
// shows such a revision as the node's last failed one.
func KeepingWhatRuns(operand staticpod.Operand, operator v1helpers.StaticPodOperatorClient, pods corev1listers.PodNamespaceLister) v1helpers.StaticPodOperatorClient {
	return prunersView{operator, operand, pods}
}

type prunersView struct {
	v1helpers.StaticPodOperatorClient
	operand staticpod.Operand
	pods    corev1listers.PodNamespaceLister
}

func (v prunersView) GetStaticPodOperatorState() (*operatorv1.StaticPodOperatorSpec, *operatorv1.StaticPodOperatorStatus, string, error) {
	spec, status, version, err := v.StaticPodOperatorClient.GetStaticPodOperatorState()
	if err != nil {
		return nil, nil, "", err
	}
	status = status.DeepCopy()
	for i, node := range status.NodeStatuses {
		// A lister fails only for a missing object, and gives nil then.
		pod, _ := v.pods.Get(v.operand.MirrorPodName(node.NodeName))
		switch runs := staticpod.RevisionOf(pod); {
		case runs > node.CurrentRevision && runs < node.TargetRevision:
			status.NodeStatuses[i].LastFailedRevision = runs
		case runs == 0 && node.CurrentRevision > 0 && node.TargetRevision > node.CurrentRevision+1:
			// Until the mirror pod is back, the node may run any revision between the two.
			spec = spec.DeepCopy()
			spec.SucceededRevisionLimit = -1
		}
	}
	return spec, status, version, nil
}
