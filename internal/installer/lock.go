package installer

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gofrs/flock"
	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
)

var errSuperseded = errors.New("this installer has been superseded")

// whileTarget runs write under the node's lock, and only if this revision is still the node's target.
// An older installer therefore either wrote before a newer one got the lock, or does not write at all.
//
// The check reads the API and no counter on disk, because an etcd restore moves the numbers back.
func (in *installation) whileTarget(ctx context.Context, step string, write func() error) error {
	lock := flock.New(in.lockFile())
	klog.InfoS("Taking the node's lock", "step", step)
	if _, err := lock.TryLockContext(ctx, 50*time.Millisecond); err != nil {
		return fmt.Errorf("locking %s: %w", in.lockFile(), err)
	}
	defer func() { _ = lock.Close() }()
	if _, _, err := in.checkTarget(ctx); err != nil {
		return err
	}
	return write()
}

// checkTarget reads the KubeScheduler live. It returns errSuperseded unless this revision is the node's target.
func (in *installation) checkTarget(ctx context.Context) (operator *operatorv1.KubeScheduler, node operatorv1.NodeStatus, err error) {
	if err := persist(ctx, func() (err error) {
		operator, err = in.operators.Get(ctx, operand.Singleton, metav1.GetOptions{})
		return err
	}); err != nil {
		return nil, node, fmt.Errorf("reading the KubeScheduler: %w", err)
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
