package installer

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/podstatus"
)

// swap hands the staged manifests to the kubelet. It first saves lastGood, if there is one, so that
// the next installer can still put it back if this one is killed or superseded while it watches.
func (in *installation) swap(ctx context.Context, staged manifests, lastGood *manifest) error {
	return in.whileTarget(ctx, "swap", func() error {
		if lastGood != nil && !lastGood.equal(staged.scheduler) {
			if err := writeManifests(in.flags.ResourceDir, map[string][]byte{in.lastGoodName(): lastGood.content}); err != nil {
				return err
			}
		}
		klog.InfoS("Replacing the manifest", "revision", in.revision)
		return writeManifests(in.flags.PodManifestDir, staged.files)
	})
}

// findWorking returns what there is to protect. running is the manifest of a scheduler that is ready
// now, and lastGood the one to go back to. They differ if an earlier installer swapped a pod in and
// did not see it become ready. Either may be nil.
func (in *installation) findWorking(ctx context.Context, node operatorv1.NodeStatus) (running, lastGood *manifest, err error) {
	lastGood = in.savedLastGood(node)
	current, err := in.currentManifest()
	if err != nil {
		klog.InfoS("The node has no usable manifest", "err", err)
		return nil, lastGood, nil
	}
	err = in.follow(ctx, in.mirrorName(), func(s sighting) bool {
		shown := s.pod != nil && podstatus.Revision(s.pod) == podstatus.Revision(current.pod)
		if shown && podstatus.Scheduler(s.pod).Ready {
			if running = &current; lastGood == nil || podstatus.Ready(s.pod) {
				lastGood = running
			}
		}
		// After a reboot the scheduler may be only moments from ready, and deserves its protection.
		broken := shown && !s.afterOutage && time.Since(podstatus.ReadinessChanged(s.pod)) > in.limits.starting && len(s.pod.Status.Conditions) > 0
		return lastGood != nil || broken || s.waited > in.limits.starting
	})
	return running, lastGood, err
}

func (in *installation) currentManifest() (manifest, error) {
	return readManifest(filepath.Join(in.flags.PodManifestDir, in.manifestName()))
}

func (in *installation) lastGoodName() string {
	return in.flags.PodConfigMapNamePrefix + "-last-good.yaml"
}

// savedLastGood ignores a manifest that the node has since moved past, as it can under the stock
// operator, and one whose files were pruned.
func (in *installation) savedLastGood(node operatorv1.NodeStatus) *manifest {
	saved, err := readManifest(filepath.Join(in.flags.ResourceDir, in.lastGoodName()))
	if err != nil || podstatus.Revision(saved.pod) < node.CurrentRevision {
		return nil
	}
	if _, err := os.Stat(in.revisionDir(podstatus.Revision(saved.pod))); err != nil {
		return nil
	}
	return &saved
}

// forgetLastGood leaves the file to a later installer, which may have saved its own by now.
func (in *installation) forgetLastGood(ctx context.Context) error {
	path := filepath.Join(in.flags.ResourceDir, in.lastGoodName())
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return in.whileTarget(ctx, "finish", func() error { return os.Remove(path) })
}
