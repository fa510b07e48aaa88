package installer

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

// swap hands the staged manifests to the kubelet. It first saves lastGood, if there is one, so that
// the next installer can still put it back if this one is killed or superseded while it watches.
func (in *installation) swap(ctx context.Context, staged manifests, lastGood *manifest) error {
	return in.whileTarget(ctx, "swap", func(context.Context) error {
		if lastGood != nil {
			if err := writeManifests(in.flags.ResourceDir, map[string][]byte{filepath.Base(in.lastGoodPath()): lastGood.content}); err != nil {
				return err
			}
		}
		klog.InfoS("Replacing the manifest", "revision", in.revision)
		return writeManifests(in.flags.PodManifestDir, staged.files)
	})
}

// markRunningFolder makes the folder of the manifest's revision the newest. etcd's backup takes the
// folder with the latest modification time for the one that runs.
func (in *installation) markRunningFolder() error {
	current := in.usableManifest(in.manifestPath())
	if current == nil {
		return nil
	}
	return os.Chtimes(in.revisionDir(staticpod.RevisionOf(current.pod)), time.Time{}, in.flags.Clock.Now())
}

func (in *installation) lastGoodPath() string {
	return filepath.Join(in.flags.ResourceDir, in.flags.PodConfigMapNamePrefix+"-last-good.yaml")
}

// forgetLastGood leaves the file to a later installer, which may have saved its own by now.
func (in *installation) forgetLastGood(ctx context.Context) error {
	if _, err := os.Stat(in.lastGoodPath()); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return in.whileTarget(ctx, "finish", func(context.Context) error { return os.Remove(in.lastGoodPath()) })
}
