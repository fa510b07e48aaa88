package installer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"
	operatorv1 "github.com/openshift/api/operator/v1"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
)

var errSuperseded = errors.New("this installer has been superseded")

// whileTarget runs write under the node's lock, and only if this revision is still the node's target.
// An older installer therefore either wrote before a newer one got the lock, or does not write at all.
//
// The check reads the API and no counter on disk, because an etcd restore moves the numbers back.
func (in *installation) whileTarget(ctx context.Context, step string, write func(context.Context) error) error {
	klog.InfoS("Taking the node's lock", "step", step)
	for {
		slow, err := in.underLock(ctx, write)
		if !slow {
			return err
		}
		// An API server that is away, or that no longer knows this pod, is outwaited without the lock.
		klog.InfoS("The lock is given up until the API server answers", "err", err)
		if _, _, err := in.checkTarget(ctx); err != nil {
			return err
		}
	}
}

// underLock is one try. slow says that it failed for want of an answer from the API server.
func (in *installation) underLock(ctx context.Context, write func(context.Context) error) (slow bool, err error) {
	unlock, err := in.lock(ctx)
	if err != nil {
		return false, err
	}
	defer unlock()
	locked, cancel := context.WithTimeout(ctx, in.limits.locked)
	defer cancel()
	_, _, err = in.checkTarget(locked)
	if err == nil {
		err = errors.Join(write(locked), in.markRunningFolder())
	}
	return err != nil && locked.Err() != nil && ctx.Err() == nil, err
}

// lock takes the node's lock, and writes into its file who holds it.
func (in *installation) lock(ctx context.Context) (unlock func(), err error) {
	path := in.lockFile()
	lock := flock.New(path)
	waiting, cancel := context.WithTimeout(ctx, in.limits.lock)
	defer cancel()
	_, err = lock.TryLockContext(waiting, 50*time.Millisecond)
	timedOut := waiting.Err() != nil && ctx.Err() == nil
	if err != nil && timedOut {
		holder, _ := os.ReadFile(path)
		return nil, fmt.Errorf("%s on %s is still held after %.0f s, by %s; end that process, which `lslocks` on the node shows",
			path, in.flags.NodeName, in.limits.lock.Seconds(), cmp.Or(mask.Line(string(holder), 300), "a process that left no name"))
	} else if err != nil {
		return nil, fmt.Errorf("locking %s: %w", path, err)
	}
	// The name only informs, so a full disk must not stop the install here.
	_ = os.WriteFile(path, fmt.Appendf(nil, "the installer process of pod %s, which took it at %s", in.podName, in.flags.Clock.Now().UTC().Format(time.RFC3339)), 0o600)
	return func() {
		_ = os.Truncate(path, 0)
		_ = lock.Close()
	}, nil
}

// checkTarget reads the operator's resource live. It returns errSuperseded unless this revision is the node's target.
func (in *installation) checkTarget(ctx context.Context) (operator *staticpod.Operator, node operatorv1.NodeStatus, err error) {
	if err := in.watcher.RetryTransient(ctx, func() (err error) {
		operator, err = in.operand.GetOperator(ctx, in.operators)
		return err
	}); err != nil {
		return nil, node, fmt.Errorf("reading the %s: %w", in.operand.Operator.Kind, err)
	}
	for _, status := range operator.Status.NodeStatuses {
		if status.NodeName == in.flags.NodeName {
			node = status
		}
	}
	if node.TargetRevision != in.revision {
		return nil, node, fmt.Errorf("%w: the target revision of %s is %d, not %d", errSuperseded, in.flags.NodeName, node.TargetRevision, in.revision)
	}
	return operator, node, nil
}
