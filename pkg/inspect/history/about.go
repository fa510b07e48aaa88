package history

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
)

// About says which cluster a report is of. What the evidence lacks is empty.
type About struct {
	Name     string `json:"name,omitempty"`
	ID       string `json:"id,omitempty"`
	Version  string `json:"version,omitempty"`
	Topology string `json:"topology,omitempty"`
	// Dump says that the report's time is when a dump was taken.
	Dump bool `json:"dump,omitempty"`
	// Undated says that the dump does not tell that, and the time is that of its last event.
	Undated bool `json:"undated,omitempty"`
	// Upgrades is the ClusterVersion's history, oldest first. That is the install, unless it has been dropped.
	Upgrades []Upgrade `json:"upgrades,omitempty"`
}

// Upgrade is a move to a release.
type Upgrade struct {
	Version   string    `json:"version"`
	Started   time.Time `json:"started,omitzero"`
	Completed time.Time `json:"completed,omitzero"`
}

func (q analysis) about() About {
	const maxText = 100
	a := About{Dump: q.Redacted, Undated: q.Undated}
	if infrastructure := q.Infrastructure; infrastructure != nil {
		a.Name, a.Topology = mask.Line(infrastructure.Status.InfrastructureName, maxText), mask.Line(string(infrastructure.Status.ControlPlaneTopology), maxText)
		if server, err := url.Parse(infrastructure.Status.APIServerInternalURL); err == nil && a.Name == "" {
			a.Name = mask.Line(strings.TrimPrefix(server.Hostname(), "api-int."), maxText)
		}
	}
	if version := q.ClusterVersion; version != nil {
		a.ID, a.Version = mask.Line(string(version.Spec.ClusterID), maxText), mask.Line(version.Status.Desired.Version, maxText)
		for _, entry := range slices.Backward(version.Status.History) {
			completed := ptr.Deref(entry.CompletionTime, metav1.Time{})
			a.Upgrades = append(a.Upgrades, Upgrade{mask.Line(entry.Version, maxText), entry.StartedTime.UTC(), completed.UTC()})
		}
	}
	return a
}

// Heading says in one line which cluster the report is of, and when its evidence was collected.
func (r Report) Heading() string {
	a := r.Cluster
	parts := []string{cmp.Or(a.Name, a.ID, "name unknown"), "version " + cmp.Or(a.Version, "unknown"), cmp.Or(a.Topology, "topology unknown")}
	if a.Undated {
		parts = append(parts, "dump without a date")
	} else if !r.Time.IsZero() {
		collected := "read "
		if a.Dump {
			collected = "dump taken "
		}
		parts = append(parts, collected+r.Time.Format(time.DateTime)+" UTC")
	}
	return strings.Join(parts, ", ")
}

// Condition is one of the operator's conditions.
type Condition struct {
	Type    string    `json:"type"`
	Reason  string    `json:"reason,omitempty"`
	Message string    `json:"message,omitempty"`
	Since   time.Time `json:"since,omitzero"`
}

func (c Condition) String() string {
	if c.Since.IsZero() {
		return c.Type + ": " + cmp.Or(c.Message, c.Reason)
	}
	return fmt.Sprintf("%s since %s: %s", c.Type, c.Since.Format(time.DateTime), cmp.Or(c.Message, c.Reason))
}

// degradedConditions returns those that are true.
func (q analysis) degradedConditions() (degraded []Condition) {
	if q.Operator == nil {
		return nil
	}
	for _, c := range q.Operator.Status.Conditions {
		if strings.HasSuffix(c.Type, operatorv1.OperatorStatusTypeDegraded) && c.Status == operatorv1.ConditionTrue {
			degraded = append(degraded, Condition{c.Type, mask.Line(c.Reason, 100), messageOf(c), c.LastTransitionTime.UTC()})
		}
	}
	return degraded
}

// messageOf masks the message, since the stock operator's may hold the end of a log.
func messageOf(c operatorv1.OperatorCondition) string {
	return mask.Line(strings.ReplaceAll(strings.TrimSpace(c.Message), "\n", "; "), 500)
}

// Leader is the scheduler that binds pods.
type Leader struct {
	// Node is empty if nobody holds the Lease.
	Node    string    `json:"node"`
	Since   time.Time `json:"since,omitzero"`
	Renewed time.Time `json:"renewed,omitzero"`
	// Expired says that the holder has not renewed the Lease in time.
	Expired  bool   `json:"expired,omitempty"`
	Evidence string `json:"evidence"`
}

func (l Leader) String() string {
	line := cmp.Or(l.Node, "nobody")
	if l.Node != "" && !l.Since.IsZero() {
		line += " since " + l.Since.Format(time.DateTime)
	}
	if l.Expired {
		line += ", but it last renewed at " + l.Renewed.Format(time.DateTime)
	}
	return line + " (" + l.Evidence + ")"
}

// leader falls back on the ConfigMap that older releases lock, and then on the last event.
func (q analysis) leader(events []evidence.Said) *Leader {
	var record resourcelock.LeaderElectionRecord
	if q.Lease != nil {
		return q.leaderIn(*resourcelock.LeaseSpecToLeaderElectionRecord(&q.Lease.Spec), "the Lease")
	}
	if lock := evidence.Named(q.ConfigMaps, q.Of.Name); lock != nil && json.Unmarshal([]byte(lock.Annotations[resourcelock.LeaderElectionRecordAnnotationKey]), &record) == nil {
		return q.leaderIn(record, "configmap/"+lock.Name)
	}
	for _, event := range slices.Backward(events) {
		if host, ok := event.Leader(q.Of); ok {
			return q.leaderIn(resourcelock.LeaderElectionRecord{HolderIdentity: host, AcquireTime: metav1.NewTime(event.Last)}, "the last event "+event.Reason)
		}
	}
	return nil
}

func (q analysis) leaderIn(record resourcelock.LeaderElectionRecord, source string) *Leader {
	// An identity is the host's name and a UUID.
	node, _, _ := strings.Cut(record.HolderIdentity, "_")
	l := &Leader{Node: mask.Line(node, 253), Since: record.AcquireTime.UTC().Truncate(time.Second), Renewed: record.RenewTime.UTC().Truncate(time.Second), Evidence: source}
	l.Expired = node != "" && !l.Renewed.IsZero() && q.At.Sub(l.Renewed) > time.Duration(record.LeaseDurationSeconds)*time.Second
	return l
}
