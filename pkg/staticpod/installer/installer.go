// Package installer puts one revision on one node. It waits for other installers, stages the files,
// swaps the manifest, and watches the result. docs/installer.md describes the steps.
//
// Its flags, files and events are those of library-go's installer, whose controller starts it.
package installer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/library-go/pkg/operator/events"
	"github.com/openshift/library-go/pkg/operator/staticpod/installerpod"
	"k8s.io/client-go/dynamic"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch"
)

// runLimit ends an installer whose API server never comes back.
const runLimit = time.Hour

// limits are the installer's waits. Only tests shorten them.
type limits struct {
	// ready is the least time that an operand which has passed a trial has to become ready, from its
	// container's start. untried is the same without a trial, and is also how long the container has to start.
	ready, untried time.Duration
	// soak is how long the first node's operand must stay ready.
	soak time.Duration
	// starting is how long an operand that is not ready is taken to be starting, and not broken.
	starting time.Duration
	// nudge is how long the kubelet is nudged towards a pod that is not watched.
	nudge time.Duration
	// lock is how long another process may hold the node's lock, and locked how long we may wait for the API server under it.
	lock, locked time.Duration
}

var defaultLimits = limits{
	ready: staticpod.ReadyAfterTrial, untried: staticpod.ReadyUntried, soak: staticpod.Soak, starting: time.Minute, nudge: 25 * time.Second,
	lock: 30 * time.Second, locked: 10 * time.Second,
}

// installation is one run of the installer.
type installation struct {
	operand  staticpod.Operand
	flags    *installerpod.InstallOptions
	revision int32
	// replaces is the node's current revision. It is known once the files are staged.
	replaces int32
	// podName is the installer's own pod.
	podName   string
	limits    limits
	watcher   podwatch.Watcher
	operators dynamic.Interface
	recorder  events.Recorder
	// announced is the revision that was last said to be ready.
	announced int32
}

// newInstallation is for the revision that the flags name. They must be complete and valid.
func newInstallation(ctx context.Context, operand staticpod.Operand, flags *installerpod.InstallOptions, operators dynamic.Interface, podName string) (*installation, error) {
	n, err := strconv.ParseInt(flags.Revision, 10, 32)
	if err != nil || n < 1 {
		return nil, fmt.Errorf("--revision %q is not a revision number", flags.Revision)
	}
	// On an error this gives the namespace, which serves as well.
	subject, _ := events.GetControllerReferenceForCurrentPod(ctx, flags.KubeClient, flags.Namespace, nil)
	core := flags.KubeClient.CoreV1()
	return &installation{
		operand: operand, flags: flags, revision: int32(n), podName: podName, limits: defaultLimits, operators: operators,
		watcher:  podwatch.Watcher{Operand: operand, Pods: core.Pods(flags.Namespace), Clock: flags.Clock},
		recorder: events.NewRecorder(core.Events(flags.Namespace), "static-pod-installer", subject, flags.Clock),
	}, nil
}

// run installs the revision. report is the line that the pod should end with, if the revision failed.
// One that was taken back gives a report and no error: the controller applies its long back-off only after a success.
func (in *installation) run(ctx context.Context) (report string, err error) {
	ctx, cancel := context.WithTimeout(ctx, runLimit)
	defer cancel()
	failure, err := in.install(ctx)
	switch {
	case errors.Is(err, errSuperseded):
		// That is no fault, and library-go's installer has no event for it either.
	case err != nil:
		in.recorder.Warningf("StaticPodInstallerFailed", "Installing revision %d: %v", in.revision, err)
	case failure == nil:
		in.recorder.Eventf("StaticPodInstallerCompleted", "Successfully installed revision %d", in.revision)
	default:
		report = in.describe(*failure)
		in.recorder.Warningf("StaticPodInstallerFailed", "Installing revision %d: %s", in.revision, report)
		if failure.Kind != revision.TakenBack {
			err = errors.New(report)
		}
	}
	return report, err
}

// install returns a failure if the revision is at fault, and an error if anything else is.
func (in *installation) install(ctx context.Context) (*revision.Failure, error) {
	staged, err := in.prepare(ctx)
	if err != nil {
		return nil, err
	}
	facts, err := in.observe(ctx)
	if err != nil {
		return nil, err
	}
	in.replaces = facts.node.CurrentRevision
	c := chooseSafeguards(facts, in.limits)
	if c.unreported != nil {
		return in.finishTakeBack(ctx, c, in.failure(revision.TakenBack, *c.unreported))
	}

	if err := in.swap(ctx, staged, c.lastGood); err != nil {
		return nil, err
	}
	if c.lastGood == nil {
		in.announceNoWatch(c)
		in.awaitReplacement(ctx)
		return nil, in.finish(ctx, facts)
	}
	cause, stopped, err := in.watch(ctx, c)
	if err != nil {
		return nil, err
	}
	if cause != "" {
		return in.takeBack(ctx, c, cause, stopped)
	}
	return nil, in.finish(ctx, facts)
}

// prepare waits and stages, which is what --timeout-duration bounds.
func (in *installation) prepare(ctx context.Context) (manifests, error) {
	ctx, cancel := context.WithTimeout(ctx, in.flags.Timeout)
	defer cancel()
	if err := in.waitForOtherInstallers(ctx); err != nil {
		return manifests{}, err
	}
	return in.stage(ctx)
}

// finish removes the traces of this install, and of an earlier try that failed.
func (in *installation) finish(ctx context.Context, f nodeFacts) error {
	if f.failure != nil && f.failure.Node == in.flags.NodeName {
		in.annotateStatus(ctx, nil)
	}
	return in.forgetLastGood(ctx)
}

func (in *installation) mirrorName() string { return in.operand.MirrorPodName(in.flags.NodeName) }

func (in *installation) revisionDir(n int32) string {
	return filepath.Join(in.flags.ResourceDir, revision.ID{Name: in.flags.PodConfigMapNamePrefix}.CopyName(n))
}

func (in *installation) manifestName() string { return in.flags.PodConfigMapNamePrefix + ".yaml" }

// lockFile defaults to the path that library-go's controller passes to operands with a startup monitor.
func (in *installation) lockFile() string {
	return cmp.Or(in.flags.StaticPodManifestsLockFile, "/var/lock/"+in.operand.PodName+"-installer.lock")
}
