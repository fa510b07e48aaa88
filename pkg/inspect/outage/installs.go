package outage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// install is the time in which a revision's manifest can have been written on a node.
type install struct {
	revision    int32
	from, until time.Time
	// exact says that from and until are the time of the write, and written that there was one.
	exact, written bool
	// ran is a time by which its pod ran, or zero.
	ran time.Time
	// kept says that its installer's pod is still there, and so are those of all later ones. isVague says that
	// nothing shows when it began, and that another install may have come just before.
	kept, isVague bool
	// watched says that the installer is ours.
	watched bool
}

// traces is what the evidence holds of one step. Each time may be zero.
type traces struct {
	// began is when the operator or an installer set out, and failed when an installer last gave up.
	began, failed time.Time
	// completed is the installer's own word, and exited the end of its pod.
	completed, exited time.Time
	// ran is a time by which the node ran the revision, and follows says that it had the one before until then.
	ran     time.Time
	follows bool
	// pods counts its installer's pods, and failedPods those that have failed.
	pods, failedPods int
}

// installs returns each node's, oldest first.
func (in Input) installs(failures []FailedInstaller) map[string][]install {
	byNode := map[string][]install{}
	for step, t := range in.traces(failures) {
		i := install{revision: step.Revision, from: later(t.began, in.Created(step.Revision)), ran: t.ran, watched: in.Watched(step.Revision)}
		i.until = earlier(earlier(t.completed, t.exited), t.ran)
		i.written, i.kept = !i.until.IsZero(), t.pods > 0
		hasFailed := i.kept && t.failedPods == t.pods && !i.written
		switch isStocks := !i.watched; {
		case hasFailed && isStocks:
			continue
		case hasFailed:
			// Ours can also fail after its write.
			i.until = later(i.from, t.failed)
		case isStocks && !t.completed.IsZero():
			i.from, i.until, i.exact = t.completed, t.completed, true
		case isStocks && !t.exited.IsZero() && !t.exited.After(i.until):
			// The write is the last thing that it does.
			i.from = later(i.from, t.exited.Add(-5*skew))
		case i.written && t.began.IsZero():
			i.from, i.isVague = later(i.from, i.until.Add(-in.Of.StallLimit)), !t.follows
		case !i.written:
			i.until = later(i.from, t.failed).Add(2 * in.Of.StallLimit)
		}
		if !i.watched && t.failed.Before(i.until) && !i.exact {
			i.from = later(i.from, t.failed)
		}
		byNode[step.Node] = append(byNode[step.Node], i)
	}
	for _, installs := range byNode {
		// A node goes through the revisions in order, so each write comes before that of the next.
		slices.SortFunc(installs, func(a, b install) int { return cmp.Compare(a.revision, b.revision) })
		for i := len(installs) - 2; i >= 0; i-- {
			limit := installs[i+1].until
			if !installs[i].written && !installs[i+1].isVague {
				// An installer that is overtaken is deleted, or gives up.
				limit = earlier(limit, installs[i+1].from)
			}
			if !installs[i].exact {
				installs[i].until = later(installs[i].from, earlier(installs[i].until, limit))
			}
		}
	}
	return byNode
}

func (in Input) traces(failures []FailedInstaller) map[Step]*traces {
	all := map[Step]*traces{}
	of := func(node string, revision int32) *traces {
		step := Step{node, revision}
		if revision == 0 {
			return &traces{}
		} else if all[step] == nil {
			all[step] = &traces{}
		}
		return all[step]
	}
	for _, event := range in.Said {
		if move, ok := event.Move(); ok && event.Reason == evidence.CurrentChanged {
			t := of(move.Node, move.To)
			t.ran, t.follows = earlier(t.ran, event.Last), move.From == move.To-1
		} else if ok {
			of(move.Node, move.To).began = earlier(of(move.Node, move.To).began, event.First)
		} else if i, ok := staticpod.ParseInstallerName(event.Object); ok && event.Reason == evidence.InstallerCompleted {
			of(i.Node, i.Revision).completed = earlier(of(i.Node, i.Revision).completed, event.First)
		}
	}
	for _, pod := range in.Pods.Items {
		if i, ok := staticpod.ParseInstallerName(pod.Name); ok {
			t := of(i.Node, i.Revision)
			t.began = earlier(t.began, pod.CreationTimestamp.UTC())
			t.pods++
			if pod.Status.Phase == corev1.PodFailed {
				t.failedPods++
			}
			if exit := exitOf(pod); exit != nil && pod.Status.Phase == corev1.PodSucceeded {
				t.exited = earlier(t.exited, exit.FinishedAt.UTC())
			}
		} else if node := pod.Spec.NodeName; pod.Name == in.Of.MirrorPod(node) && !pod.CreationTimestamp.IsZero() {
			t := of(node, staticpod.RevisionOf(pod))
			t.ran = earlier(t.ran, pod.CreationTimestamp.UTC())
		}
	}
	for _, f := range failures {
		of(f.Node, f.Revision).failed = later(of(f.Node, f.Revision).failed, f.Time)
	}
	return all
}

// FailedInstaller is one try that failed, whatever became of its revision. Programs read it: add fields, but change none.
type FailedInstaller struct {
	Pod      string    `json:"pod"`
	Node     string    `json:"node"`
	Revision int32     `json:"revision"`
	Time     time.Time `json:"time,omitzero"`
	Error    string    `json:"error"`
}

func (f FailedInstaller) String() string {
	return fmt.Sprintf("%s on %s at %s: %s", f.Pod, f.Node, f.Time.Format(time.DateTime), f.Error)
}

// failedInstallers goes by the pods, and by the events of those that are gone.
func (in Input) failedInstallers() (failed []FailedInstaller) {
	const maxError = 300
	said := map[string]evidence.Said{}
	for _, event := range in.Said {
		i, ok := staticpod.ParseInstallerName(event.Object)
		if !ok || event.Reason != evidence.InstallerFailed {
			continue
		}
		if _, repeated := said[event.Object]; !repeated && evidence.Named(in.Pods, event.Object) == nil {
			failed = append(failed, FailedInstaller{mask.Line(event.Object, maxError), i.Node, i.Revision, event.Last, mask.Line(event.Message, maxError)})
		}
		said[event.Object] = event
	}
	for _, pod := range in.Pods.Items {
		i, ok := staticpod.ParseInstallerName(pod.Name)
		if !ok || pod.Status.Phase != corev1.PodFailed {
			continue
		}
		f := FailedInstaller{Pod: pod.Name, Node: i.Node, Revision: i.Revision, Time: cmp.Or(said[pod.Name].Last, pod.CreationTimestamp.UTC())}
		// The kubelet gives the pod a reason if it has refused or evicted it.
		f.Error = mask.Line(cmp.Or(strings.Trim(pod.Status.Reason+": "+pod.Status.Message, ": "), said[pod.Name].Message), maxError)
		if exit := exitOf(pod); exit != nil {
			f.Time, f.Error = cmp.Or(exit.FinishedAt.UTC(), f.Time), cmp.Or(f.Error, staticpod.ExitCause(exit))
		}
		f.Error = cmp.Or(f.Error, "no error is on record")
		failed = append(failed, f)
	}
	slices.SortStableFunc(failed, func(a, b FailedInstaller) int { return a.Time.Compare(b.Time) })
	return failed
}

// exitOf returns how an installer's one container ended, or nil.
func exitOf(pod *corev1.Pod) *corev1.ContainerStateTerminated {
	if len(pod.Status.ContainerStatuses) == 0 {
		return nil
	}
	return pod.Status.ContainerStatuses[0].State.Terminated
}
