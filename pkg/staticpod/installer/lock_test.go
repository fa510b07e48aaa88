//go:build linux

package installer

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/gofrs/flock"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
)

func TestWaitingForOtherInstallers(t *testing.T) {
	n := newNode(t)
	n.publish(2)
	in, older := n.installer(2), n.createPod("installer-1-"+n.name, map[string]string{"app": "installer"}, nil)
	wait := func() error {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		return in.waitForOtherInstallers(ctx)
	}
	if err := wait(); err == nil || !strings.Contains(err.Error(), older.Name) {
		t.Errorf("beside a pod that has not ended: %v", err)
	}
	// A pod that the kubelet did not admit has no container status.
	n.report(older.Name, corev1.PodStatus{Phase: corev1.PodFailed})
	n.Must(wait())

	n.publish(3)
	n.installer(3)
	if err := wait(); !errors.Is(err, errSuperseded) {
		t.Errorf("beside its successor: %v", err)
	}
}

func TestAnInstallerThatIsSupersededWhileItWaitsForTheLockDoesNotWrite(t *testing.T) {
	n := runningNode(t)
	n.publish(2)
	in := n.installer(2)
	staged, err := in.stage(t.Context())
	n.Must(err)
	n.requireNewestFolder(1)

	lock := flock.New(in.lockFile())
	n.Must(lock.Lock())
	done := make(chan error, 1)
	go func() { done <- in.swap(t.Context(), staged, nil) }()
	select {
	case err := <-done:
		t.Fatalf("it did not wait for the lock: %v", err)
	case <-time.After(300 * time.Millisecond):
	}
	n.publish(3)
	n.Must(lock.Unlock())
	if err := <-done; !errors.Is(err, errSuperseded) {
		t.Fatal(err)
	}
	if _, err := in.takeBack(t.Context(), safeguards{lastGood: &staged.main}, "", time.Now()); !errors.Is(err, errSuperseded) {
		t.Fatal(err)
	}
	n.awaitManifest(1)

	// The control. It is also what an etcd restore does: the target moves back.
	n.setStatus(operatorv1.NodeStatus{CurrentRevision: 1, TargetRevision: 2})
	n.Must(in.swap(t.Context(), staged, nil))
	n.awaitManifest(2)
}

func TestALockThatIsHeldForLongNamesItsHolder(t *testing.T) {
	n := runningNode(t)
	n.publish(2)
	frozen := n.installer(2)
	unlock, err := frozen.lock(t.Context())
	n.Must(err)
	n.publish(3)
	next := n.installer(3)
	next.limits.lock = 200 * time.Millisecond
	if _, err := next.stage(t.Context()); err == nil || !strings.Contains(err.Error(), "by the installer process of pod "+frozen.podName) {
		t.Errorf("got %v", err)
	}
	unlock()
	_, err = next.stage(t.Context())
	n.Must(err)
}

func TestAnInstallerWhoseCredentialsAreRefusedGivesUpTheLock(t *testing.T) {
	n := runningNode(t)
	n.publish(2)
	// The API server answers so to the token of a pod that was force-deleted.
	config := rest.AnonymousClientConfig(n.Config)
	config.BearerToken = "of-a-deleted-pod"
	deleted := n.installer(2)
	deleted.operators, deleted.limits.locked = dynamic.NewForConfigOrDie(config), 300*time.Millisecond
	go func() { _ = deleted.whileTarget(t.Context(), "test", func(context.Context) error { return nil }) }()
	n.Eventually("it to take the lock", func() error {
		_, err := os.Stat(deleted.lockFile())
		if holder, _ := os.ReadFile(deleted.lockFile()); len(holder) == 0 {
			return errors.Join(err, errors.New("it has not"))
		}
		return nil
	})
	n.publish(3)
	_, err := n.installer(3).stage(t.Context())
	n.Must(err)
}
