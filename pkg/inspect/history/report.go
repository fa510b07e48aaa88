package history

import (
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Report is the output of `revisions -o json`. Programs read it: add fields, but change none.
// docs/revisions.md describes each.
type Report struct {
	Time    time.Time `json:"time,omitzero"`
	Cluster About     `json:"cluster,omitzero"`
	// Window is what --since, --until and --node chose.
	Window         Window     `json:"window,omitzero"`
	LatestRevision int32      `json:"latestRevision"`
	Revisions      []Revision `json:"revisions"`
	Totals         Totals     `json:"totals"`
	Nodes          []Node     `json:"nodes"`
	Rollout        Rollout    `json:"rollout"`
	// Outages lists each time that a node was down, whether or not a revision is known for it.
	Outages          []outage.Outage          `json:"outages,omitempty"`
	FailedInstallers []outage.FailedInstaller `json:"failedInstallers,omitempty"`
	// Overlaps are the times when two nodes were down at once, and Restarts those that no revision caused.
	Overlaps []outage.Overlap `json:"overlaps,omitempty"`
	Restarts []outage.Restart `json:"restarts,omitempty"`
	// Degraded lists the operator's Degraded conditions that are true.
	Degraded []Condition `json:"degraded,omitempty"`
	// Leader is the holder of the scheduler's Lease, if that is known.
	Leader *Leader `json:"leader,omitempty"`
	// Rejected lists the settings that are held back, and Trial is the one that runs now. Each is in Pending too.
	Rejected revision.Holds `json:"rejected,omitempty"`
	Trial    *Trial         `json:"trial,omitempty"`
	// Pending is what may still lead to a revision, or what keeps us from ruling one out.
	Pending                 []string  `json:"pending"`
	ClientCertificateExpiry time.Time `json:"clientCertificateExpiry,omitzero"`
	// ClientCertificateFault says why there is no expiry.
	ClientCertificateFault CertificateFault `json:"clientCertificateFault,omitempty"`
	// Options holds the value that each option has in force. It is absent without the KubeScheduler.
	Options map[options.Name]options.Value `json:"options,omitempty"`
	// Missing is what the report had to do without.
	Missing []string `json:"missing"`
	// Notes say how Pending was worked out, if not in the usual way.
	Notes []string `json:"notes,omitempty"`
	// Settled says that every node is ready on the latest revision and nothing is pending.
	Settled bool `json:"settled"`

	// Gaps is the part of Missing that should have been there, which leaves out what was pruned.
	Gaps []string `json:"-"`
	// allNodes stays as it is when a filter narrows the report.
	allNodes []string
	// unseenStops counts the installs whose outage is not listed, for lack of its events.
	unseenStops int
}

// CertificateFault says why a report does not know the client certificate.
type CertificateFault string

// The faults.
const (
	CertificateMissing   CertificateFault = "missing"
	CertificateDamaged   CertificateFault = "damaged"
	CertificateForbidden CertificateFault = "not allowed to read"
	CertificateUnread    CertificateFault = "could not be read"
)

// Verdict says whether a revision changed the meaning of anything.
type Verdict string

// The verdicts.
const (
	First          Verdict = "first"
	Changed        Verdict = "changed"
	FormattingOnly Verdict = "formatting-only"
	// Unchanged is for a revision that the stock operator made because its cache lacked a copy that was there.
	Unchanged      Verdict = "unchanged"
	UnknownVerdict Verdict = "unknown"
)

// Basis says where a verdict comes from.
type Basis string

// The bases.
const (
	Recorded      Basis = "record"
	Reconstructed Basis = "reconstructed"
)

// Outcome says what became of a revision.
type Outcome string

// The outcomes.
const (
	Complete       Outcome = "complete"
	Superseded     Outcome = "superseded"
	Rolling        Outcome = "rolling"
	Failed         Outcome = "failed"
	UnknownOutcome Outcome = "unknown"
)

// Revision is one row of the report.
type Revision struct {
	Revision int32     `json:"revision"`
	Created  time.Time `json:"created,omitzero"`
	// Pruned says that only events tell of it.
	Pruned  bool    `json:"pruned,omitempty"`
	Verdict Verdict `json:"verdict"`
	Basis   Basis   `json:"basis"`
	Cause   string  `json:"cause"`
	// Avoidable says that the evidence shows that nothing it changed was needed. AvoidableReason says why, or why not.
	Avoidable       bool   `json:"avoidable"`
	AvoidableReason string `json:"avoidableReason"`
	// AvoidableUnknown says that Avoidable is false only because the evidence does not tell.
	AvoidableUnknown bool `json:"avoidableUnknown,omitempty"`
	// AlsoDelivered lists the overtaken revisions that its rollout brought to some node, apart from the avoidable ones.
	AlsoDelivered []int32 `json:"alsoDelivered,omitempty"`
	// Causes is nil unless the revision's record has them.
	Causes []revision.Cause `json:"causes,omitzero"`
	// Reason is what the operator wrote at the time.
	Reason      string                `json:"reason,omitempty"`
	Differences []semantic.Difference `json:"differences,omitempty"`
	Omitted     int                   `json:"omitted,omitempty"`
	// LaterEdits are differences from the previous revision in resources that the reason does not name.
	LaterEdits []semantic.Difference `json:"laterEdits,omitempty"`
	// Notes say what could not be compared, or was carried over.
	Notes []string `json:"notes,omitempty"`

	Outcome Outcome `json:"outcome"`
	// Failure says why the outcome is Failed, where that is known.
	Failure *revision.Failure `json:"failure,omitempty"`
	// DurationSeconds runs from Created until the last node was ready.
	DurationSeconds int           `json:"durationSeconds,omitempty"`
	Nodes           []NodeRollout `json:"nodes,omitempty"`

	// lacks names a file without which it could not be judged.
	lacks error
}

// NodeRollout is when one node took one revision.
type NodeRollout struct {
	Name     string    `json:"name"`
	Started  time.Time `json:"started,omitzero"`
	Finished time.Time `json:"finished,omitzero"`
	// Stopped is when the old pod stopped serving, and Ready when the new one was ready. Each has its evidence.
	Stopped         time.Time `json:"stopped,omitzero"`
	StoppedEvidence string    `json:"stoppedEvidence,omitempty"`
	Ready           time.Time `json:"ready,omitzero"`
	ReadyEvidence   string    `json:"readyEvidence,omitempty"`
	// DownSeconds lies between those two. StillDown says that the node had no ready pod yet when the evidence was collected.
	DownSeconds *int `json:"downSeconds,omitempty"`
	StillDown   bool `json:"stillDown,omitempty"`
	// ReadyBy is a time by which the outage had ended, where Ready is not known.
	ReadyBy time.Time `json:"readyBy,omitzero"`
	// RanBefore is the last revision that the node is known to have run. AlsoDelivered is the revision's, for this node.
	RanBefore     int32   `json:"ranBefore,omitempty"`
	AlsoDelivered []int32 `json:"alsoDelivered,omitempty"`

	// outage is the one that the revision caused here, or nil. restarted says that it stopped or started a pod here.
	outage    *outage.Outage
	restarted bool
}

// Node is where a control-plane node stands.
type Node struct {
	Name            string `json:"name"`
	CurrentRevision int32  `json:"currentRevision"`
	TargetRevision  int32  `json:"targetRevision,omitempty"`
	// RunningRevision is that of the node's pod, or 0 without one. It and Ready are absent if the pods could not be read.
	RunningRevision *int32 `json:"runningRevision,omitempty"`
	Ready           *bool  `json:"ready,omitempty"`
	// Fault says what is wrong, in words that can follow the node's name.
	Fault string `json:"fault,omitempty"`
}

// RolloutState says whether the latest revision is on its way to the nodes.
type RolloutState string

// The states of a rollout.
const (
	Done         RolloutState = "done"
	InProgress   RolloutState = "rolling"
	Stuck        RolloutState = "stuck"
	UnknownState RolloutState = "unknown"
)

// Rollout is the state of the latest revision's rollout, and the grounds for it.
type Rollout struct {
	State  RolloutState `json:"state"`
	Detail string       `json:"detail"`
}
