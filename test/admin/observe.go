package admin

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Operator returns KubeScheduler/cluster.
func (a *Admin) Operator() *operatorv1.KubeScheduler {
	a.T.Helper()
	operator, err := a.Operators.OperatorV1().KubeSchedulers().Get(a.Ctx, scheduler.Singleton, metav1.GetOptions{})
	a.Must(err)
	return operator
}

// Latest returns the published revision.
func (a *Admin) Latest() int32 {
	a.T.Helper()
	return a.Operator().Status.LatestAvailableRevision
}

// Revisions returns every revision in the operand's namespace.
func (a *Admin) Revisions() revision.Set {
	a.T.Helper()
	set, err := a.ListRevisions(metav1.ListOptions{})
	a.Must(err)
	return set
}

// ListRevisions is Revisions with options, and is safe in any goroutine.
func (a *Admin) ListRevisions(options metav1.ListOptions) (revision.Set, error) {
	configMapList, err := a.ConfigMaps().List(a.Ctx, options)
	if err != nil {
		return nil, err
	}
	secretList, err := a.Secrets().List(a.Ctx, options)
	if err != nil {
		return nil, err
	}
	var configMaps []*corev1.ConfigMap
	for i := range configMapList.Items {
		configMaps = append(configMaps, &configMapList.Items[i])
	}
	var secrets []*corev1.Secret
	for i := range secretList.Items {
		secrets = append(secrets, &secretList.Items[i])
	}
	return scheduler.Resources().Collect(configMaps, secrets), nil
}

// Value returns one value of a source (n is 0) or of revision n's copy.
func (a *Admin) Value(id revision.ID, n int32, key string) string {
	a.T.Helper()
	value, err := a.value(id, n, key)
	a.Must(err)
	return value
}

func (a *Admin) value(id revision.ID, n int32, key string) (string, error) {
	if id.Kind == revision.Secret {
		secret, err := a.Secrets().Get(a.Ctx, nameOf(id, n), metav1.GetOptions{})
		return string(secret.Data[key]), err
	}
	cm, err := a.ConfigMaps().Get(a.Ctx, nameOf(id, n), metav1.GetOptions{})
	return cm.Data[key], err
}

// AwaitSource waits until a source holds exactly this value.
func (a *Admin) AwaitSource(id revision.ID, key, want string) {
	a.T.Helper()
	a.Eventually(fmt.Sprintf("%s of %s", key, id), func() error {
		value, err := a.value(id, 0, key)
		if err == nil && value != want {
			err = fmt.Errorf("it holds %d other bytes", len(value))
		}
		return err
	})
}

// Why returns the reason and the record of revision n.
func (a *Admin) Why(n int32) (string, revision.Record) {
	a.T.Helper()
	status, err := a.ConfigMaps().Get(a.Ctx, revision.StatusName(n), metav1.GetOptions{})
	a.Must(err)
	record, err := revision.ParseRecord(status.Data[revision.RecordKey])
	a.Must(err)
	return status.Data[revision.ReasonKey], record
}

// AwaitRevision waits until revision n is published, and fails if a later one is.
func (a *Admin) AwaitRevision(n int32) {
	a.T.Helper()
	a.Eventually(fmt.Sprintf("revision %d", n), func() error {
		status := a.Operator().Status
		if status.LatestAvailableRevision < n {
			return fmt.Errorf("the latest is %d; degraded: %q", status.LatestAvailableRevision, degraded(status.Conditions))
		}
		return nil
	})
	a.requireLatest(n)
}

// AwaitChange waits for revision n, checks that it was made for these resources and no others, and
// returns its reason.
func (a *Admin) AwaitChange(n int32, changed ...revision.ID) string {
	a.T.Helper()
	a.AwaitRevision(n)
	reason, record := a.Why(n)
	for _, resource := range scheduler.Resources() {
		want := slices.Contains(changed, resource.ID)
		if slices.Contains(record.Resources, resource.String()) != want || strings.Contains(reason, resource.String()+" has ") != want {
			a.T.Fatalf("revision %d should be for %v alone; its record names %v, and its reason is %q", n, changed, record.Resources, reason)
		}
	}
	return reason
}

// AwaitComparison returns once the operator has compared all that was written so far, and has made
// any revision that is due. It does not rest on a sleep. It respells the number in the latest status
// object, which the operator mends in a sync that decides from live reads; the second time shows that
// this sync has ended.
func (a *Admin) AwaitComparison() {
	a.T.Helper()
	for range 2 {
		n := a.Latest()
		status, number := revision.ID{Kind: revision.ConfigMap, Name: revision.StatusName(n)}, strconv.Itoa(int(n))
		// With a leading zero the library's pruner still reads the same number.
		a.SetValue(status, 0, revision.NumberKey, "0"+number)
		mended := false
		defer func() {
			if !mended {
				restorer := *a
				restorer.Ctx = context.WithoutCancel(a.Ctx)
				restorer.SetValue(status, 0, revision.NumberKey, number)
			}
		}()
		a.AwaitSource(status, revision.NumberKey, number)
		mended = true
	}
}

// RequireQuiet fails unless revision n is still the latest after AwaitComparison.
func (a *Admin) RequireQuiet(n int32) {
	a.T.Helper()
	a.AwaitComparison()
	a.requireLatest(n)
}

func (a *Admin) requireLatest(n int32) {
	a.T.Helper()
	if latest := a.Latest(); latest != n {
		reason, _ := a.Why(latest)
		a.T.Fatalf("the latest revision is %d, want %d; its reason: %s", latest, n, reason)
	}
}

// AwaitCondition waits until a condition of the KubeScheduler has this status and a message with
// all of these parts.
func (a *Admin) AwaitCondition(name string, status operatorv1.ConditionStatus, parts ...string) operatorv1.OperatorCondition {
	a.T.Helper()
	var found *operatorv1.OperatorCondition
	a.Eventually(fmt.Sprintf("%s=%s with %q", name, status, parts), func() error {
		found = v1helpers.FindOperatorCondition(a.Operator().Status.Conditions, name)
		if found == nil || found.Status != status || !containsAll(found.Message, parts) {
			return fmt.Errorf("it is %+v", found)
		}
		return nil
	})
	return *found
}

// AwaitNotDegraded waits until no condition of the KubeScheduler is Degraded.
func (a *Admin) AwaitNotDegraded() {
	a.T.Helper()
	a.Eventually("no Degraded condition", func() error {
		if faults := degraded(a.Operator().Status.Conditions); len(faults) > 0 {
			return fmt.Errorf("%q", faults)
		}
		return nil
	})
}

// AwaitEvent waits for an event of the operator with this reason and part of a message.
func (a *Admin) AwaitEvent(reason, part string) corev1.Event {
	a.T.Helper()
	var found corev1.Event
	a.Eventually(fmt.Sprintf("event %s with %q", reason, part), func() error {
		events, err := a.Kube.CoreV1().Events(scheduler.OperatorNamespace).List(a.Ctx, metav1.ListOptions{FieldSelector: "reason=" + reason})
		if err != nil {
			return err
		}
		for _, found = range events.Items {
			if strings.Contains(found.Message, part) {
				return nil
			}
		}
		return fmt.Errorf("none of %d matches", len(events.Items))
	})
	return found
}

func degraded(conditions []operatorv1.OperatorCondition) []string {
	var faults []string
	for _, c := range conditions {
		if strings.HasSuffix(c.Type, operatorv1.OperatorStatusTypeDegraded) && c.Status != operatorv1.ConditionFalse {
			faults = append(faults, c.Type+": "+c.Message)
		}
	}
	return faults
}

func containsAll(text string, parts []string) bool {
	return !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
}
