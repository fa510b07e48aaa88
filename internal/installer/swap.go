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

// findLastGood returns the manifest to protect, or nil if the node has no scheduler that works.
// running says that this scheduler is ready now. Otherwise an earlier installer replaced it, and did
// not see the new one become ready.
func (in *installation) findLastGood(ctx context.Context, node operatorv1.NodeStatus) (lastGood *manifest, running bool, err error) {
	saved := in.savedLastGood(node)
	current, err := in.currentManifest()
	if err != nil {
		klog.InfoS("The node has no usable manifest", "err", err)
		return saved, false, nil
	}
	err = in.follow(ctx, in.mirrorName(), func(s sighting) bool {
		shown := s.pod != nil && podstatus.Revision(s.pod) == podstatus.Revision(current.pod)
		running = shown && podstatus.Scheduler(s.pod).Ready
		// After a reboot the scheduler may be only moments from ready, and deserves its protection.
		broken := shown && !s.afterOutage && time.Since(podstatus.ReadinessChanged(s.pod)) > in.limits.starting && len(s.pod.Status.Conditions) > 0
		return running || saved != nil || broken || s.waited > in.limits.starting
	})
	if running {
		return &current, true, err
	}
	return saved, false, err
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
