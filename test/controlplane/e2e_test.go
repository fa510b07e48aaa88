package controlplane

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/e2e"
)

type skipWatcher struct {
	admin.T
	reason *string
}

func (skipWatcher) Logf(string, ...any) {}

func (w skipWatcher) Skipf(format string, args ...any) {
	*w.reason = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

func TestDeepEndToEndCasesSkipOnAClusterThatCannotRunThem(t *testing.T) {
	c := installed(t)
	requireSkip := func(want string) {
		t.Helper()
		for _, suite := range []e2e.Suite{e2e.Parallel, e2e.Serial, e2e.PreferredHost} {
			for _, testCase := range suite.Cases {
				var reason string
				err := admin.Perform(func(performance admin.T) { testCase.RunOn(t.Context(), skipWatcher{performance, &reason}, c.Config) })
				if err != nil || !strings.Contains(reason, want) {
					t.Fatalf("%q should skip with %q, but gave %q and %v", testCase.Name, want, reason, err)
				}
			}
		}
	}
	c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "policy" })
	requireSkip("legacy policy")
	c.Must(c.Operators.OperatorV1().KubeSchedulers().Delete(c.Ctx, scheduler.Singleton, metav1.DeleteOptions{}))
	requireSkip("no kubescheduler/cluster")
}
