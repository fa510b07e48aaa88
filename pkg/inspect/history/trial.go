package history

import (
	"fmt"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// Trial is a scheduler that runs beside the real one, with a change that is no revision yet.
type Trial struct {
	Pod   string    `json:"pod"`
	Node  string    `json:"node"`
	Since time.Time `json:"since"`
}

func (t Trial) String() string {
	return fmt.Sprintf("a change has been on trial since %s UTC, in pod %s on %s", When(t.Since), t.Pod, t.Node)
}

// trial returns nil unless one runs. A pod that is being deleted has had its verdict.
func (q analysis) trial() *Trial {
	for _, pod := range q.Pods.Items {
		if pod.Labels["app"] == scheduler.TrialApp && pod.DeletionTimestamp == nil {
			return &Trial{Pod: pod.Name, Node: pod.Spec.NodeName, Since: pod.CreationTimestamp.UTC()}
		}
	}
	return nil
}
