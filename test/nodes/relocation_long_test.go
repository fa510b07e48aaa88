//go:build e2e && long

package nodes

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/recert"
)

// requireCheckSays checks that `revisions --check` fails now, with this text.
func (c *cluster) requireCheckSays(says string) {
	c.T.Helper()
	err := c.check()
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || exit.ExitCode() != 1 || !strings.Contains(err.Error(), says) {
		c.T.Fatalf("the check should fail with %q, and ends with %v", says, err)
	}
}

func TestRelocationJustAfterARejectionHasEndedIsFree(t *testing.T) {
	m := connect(t).movable()
	t.Cleanup(func() { m.SetOverride("", "") })
	release := m.hold(inTrial)
	m.SetOverride("no-such-flag", "1")
	m.awaitRunning("app=" + scheduler.TrialApp)
	m.requireCheckSays("no-such-flag")
	release()
	m.AwaitRejection(typoError)
	m.requireCheckSays(typoError)

	m.SetOverride("", "")
	m.requireFreeMove(t, away)
	m.AwaitNoRejection()
	m.RequireQuiet(m.latest)
}

func TestRelocationJustAfterATakeBackHasEndedIsFree(t *testing.T) {
	m := connect(t).movable()
	t.Cleanup(func() { m.SetOverride("", "") })
	bad := m.change(func() { m.SetOverride(lab.FaultFlag, lab.ExitsInPlace) })
	m.requireTakenBack(bad, "a staged fault")
	m.requireCheckSays("is held back")

	m.SetOverride("", "")
	m.requireFreeMove(t, away)
	m.AwaitNoRejection()
	m.RequireQuiet(bad + 1)
}

func TestRelocationWithYAMLCopiesLeavesNothingToMend(t *testing.T) {
	m := connect(t).movable()
	t.Cleanup(func() {
		// Only a new revision has a JSON copy again, which other tests count on.
		m.SetOption(options.KubeconfigFormat, "")
		m.rolls(func() { m.Redeploy(t.Name()) })
	})
	m.SetOption(options.KubeconfigFormat, options.YAML)
	m.Eventually("the pattern to match the source and every copy", func() error {
		for _, n := range append(m.Revisions().Numbers(), 0) {
			if !recert.ServerPattern.MatchString(m.Value(scheduler.Kubeconfig, n, scheduler.KubeconfigKey)) {
				return fmt.Errorf("it misses copy %d", n)
			}
		}
		return nil
	})
	m.requireFreeMove(t, away)
	mended := metav1.ListOptions{FieldSelector: "reason=RevisionCopyMended"}
	if events, err := m.Kube.CoreV1().Events(scheduler.OperatorNamespace).List(m.Ctx, mended); err != nil || len(events.Items) > 0 {
		t.Errorf("a copy was mended: %+v (%v)", events, err)
	}
}

// The missed copy stays stale. As a Secret, it would make a later test's dump say less than the cluster.
func TestRelocationThatMissesACABundleMakesOneRevision(t *testing.T) {
	m := connect(t).movable()
	missed := "/" + scheduler.CABundle.CopyName(m.latest) + "/"
	m.relocate(relocation{to: away, skip: func(place string) bool { return strings.Contains(place, missed) }})
	m.AwaitRevision(m.latest + 1)
	reason, _ := m.Why(m.latest + 1)
	t.Log(reason)
	// The new URL may be named too, but alone it would have been mended.
	if before, _, named := strings.Cut(reason, scheduler.CABundle.Name); !named || strings.Contains(before, scheduler.Kubeconfig.Name) {
		t.Error("the reason does not name the bundle first")
	}
	m.awaitCheck()
	m.RequireQuiet(m.latest + 1)
}

func TestRelocationOfTheHostNameAloneFailsTheCheckUntilTheOldNodeIsDeleted(t *testing.T) {
	m := connect(t).movable()
	renamed := home
	renamed.hostPrefix = away.hostPrefix
	m.relocate(relocation{to: renamed, beforeKubelets: func() { m.bindOperatorTo(onlyNode) }})
	m.Eventually("every scheduler to be ready under its new name", func() error {
		for n := range m.nodes() {
			if name := renamed.identity(n).Hostname; !m.schedulerContainers()[name].Ready {
				return fmt.Errorf("that of %s is not", name)
			}
		}
		return nil
	})
	m.requireCheckSays("Node " + onlyNode)

	for _, old := range m.nodes() {
		m.Must(m.Kube.CoreV1().Nodes().Delete(m.Ctx, old, metav1.DeleteOptions{}))
	}
	m.RequireQuiet(m.latest)
	m.awaitCheck()
	m.requireArrived()
}

// bindOperatorTo makes the scheduler's choice for it. An old Node still looks Ready, so the scheduler may take either.
func (c *cluster) bindOperatorTo(node string) {
	c.T.Helper()
	pods := c.Kube.CoreV1().Pods(scheduler.OperatorNamespace)
	c.Eventually("the operator's new pod", func() error {
		list, err := pods.List(c.Ctx, metav1.ListOptions{})
		if err != nil || len(list.Items) == 0 {
			return errors.Join(err, errors.New("there is none"))
		}
		binding := &corev1.Binding{ObjectMeta: metav1.ObjectMeta{Name: list.Items[0].Name}, Target: corev1.ObjectReference{Name: node}}
		return pods.Bind(c.Ctx, binding, metav1.CreateOptions{})
	})
}

// padKubeconfigs makes each node's file too long for its pod to report.
func (c *cluster) padKubeconfigs() {
	c.T.Helper()
	for _, path := range c.glob(resourcesDir + "/*/" + nodeKubeconfig) {
		content, err := os.ReadFile(path)
		c.Must(errors.Join(err, os.WriteFile(path, append(content, strings.Repeat("# padding\n", 500)...), 0o600)))
	}
}
