package installer

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// observe gathers the facts. After a reboot the operand may be only moments from ready, and deserves
// its protection, so that is waited for.
func (in *installation) observe(ctx context.Context) (nodeFacts, error) {
	operator, node, err := in.checkTarget(ctx)
	if err != nil {
		return nodeFacts{}, err
	}
	var stored revision.Revision
	if err := in.watcher.RetryTransient(ctx, func() (err error) {
		stored.Status, err = in.flags.KubeClient.CoreV1().ConfigMaps(in.flags.Namespace).Get(ctx, revision.StatusName(in.revision), metav1.GetOptions{})
		return err
	}); err != nil && !apierrors.IsNotFound(err) {
		return nodeFacts{}, fmt.Errorf("reading configmap/%s: %w", revision.StatusName(in.revision), err)
	}
	f := nodeFacts{
		revision: in.revision, node: node, record: stored.Record(), failure: stored.Failure(),
		watchOff: in.operand.TrialDisabled(operator.Annotations),
		first:    !slices.ContainsFunc(operator.Status.NodeStatuses, func(n operatorv1.NodeStatus) bool { return n.CurrentRevision == in.revision }),
		current:  in.usableManifest(in.manifestPath()), saved: in.usableManifest(in.lastGoodPath()),
	}
	if f.current == nil || f.watchOff {
		return f, nil
	}
	starting := revision.StartLimit(f.record.Start(), in.limits.starting)
	current, kubelet := staticpod.RevisionOf(f.current.pod), podwatch.Nudger{Watcher: in.watcher}
	err = in.watcher.PollPod(ctx, in.mirrorName(), func(s podwatch.Observation) bool {
		shown, since := staticpod.RevisionOf(s.Pod) == current, in.flags.Clock.Since(staticpod.ReadinessChanged(s.Pod))
		f.operandReady = shown && in.operand.ContainerStatus(s.Pod).Ready
		if shown && staticpod.IsReady(s.Pod) {
			f.readyFor = since
		}
		canBeWatched := chooseSafeguards(f, in.limits).unwatched == ""
		unreadyForLong := shown && !s.AfterOutage && since > starting && len(s.Pod.Status.Conditions) > 0
		if canBeWatched || current == in.revision || unreadyForLong || s.Waited > starting {
			return true
		}
		kubelet.NudgeToProbe(ctx, s.Pod)
		return false
	})
	return f, err
}

// usableManifest returns nil for a manifest that cannot be read, or whose files were pruned.
func (in *installation) usableManifest(path string) *manifest {
	if m, err := readManifest(path); err == nil && in.hasFiles(m) {
		return &m
	}
	return nil
}

func (in *installation) hasFiles(m manifest) bool {
	_, err := os.Stat(in.revisionDir(staticpod.RevisionOf(m.pod)))
	return err == nil
}

func (in *installation) manifestPath() string {
	return filepath.Join(in.flags.PodManifestDir, in.manifestName())
}
