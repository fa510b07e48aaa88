package plan

import (
	"context"
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/cause"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// takesOver reports that the files start a new operator in place of the stock one.
func (o *overlay) takesOver(ctx context.Context) bool {
	return o.rules == evidence.Stock && slices.ContainsFunc(cause.Indirect(ctx, o.Evidence.Source, o), func(c revision.Cause) bool {
		return c.Object == scheduler.DeploymentRef.Short()
	})
}

// stockChanges returns the causes in what only the stock operator reads.
func (o *overlay) stockChanges(ctx context.Context, with evidence.Evidence) ([]revision.Cause, error) {
	if o.rules != evidence.Stock || o.takesOver(ctx) {
		return nil, nil
	}
	o.noteWhatStockLetsPass(with)
	edited, err := o.editedSources(ctx)
	return append(stockFields(*o.Evidence.Inputs.Object, *with.Inputs.Object), edited...), err
}

// stockFields compares the fields that our templates have no place for.
func stockFields(from, to scheduler.Inputs) (causes []revision.Cause) {
	add := func(ref lookup.Ref, field, note string) {
		causes = append(causes, revision.Cause{Object: ref.Short(), Field: field, Note: note})
	}
	was, is := ptr.Deref(from.Scheduler, configv1.Scheduler{}).Spec, ptr.Deref(to.Scheduler, configv1.Scheduler{}).Spec
	if from.Release.MayBeBefore("4.21") && enablesDRA(was) != enablesDRA(is) {
		add(scheduler.SchedulerRef, "spec.profileCustomizations.dynamicResourceAllocation", "changed, and stock renders it up to 4.20")
	}
	if from.Release.IsKnownBefore("4.10") && was.Policy != is.Policy {
		add(scheduler.SchedulerRef, "spec.policy.name", "changed, and stock renders it up to 4.9")
	}
	if !isSameJSON(from.Operator.Spec.ObservedConfig, to.Operator.Spec.ObservedConfig) {
		add(scheduler.KubeSchedulerRef, "spec.observedConfig", "changed, and stock may render it before it is observed again")
	}
	if from.Release.IsKnownBefore("4.18") && !isSameJSON(from.Operator.Spec.UnsupportedConfigOverrides, to.Operator.Spec.UnsupportedConfigOverrides) {
		add(scheduler.KubeSchedulerRef, "spec.unsupportedConfigOverrides", "changed, and stock before 4.18 may render any part of it")
	}
	return causes
}

func enablesDRA(spec configv1.SchedulerSpec) bool {
	return spec.ProfileCustomizations.DynamicResourceAllocation == configv1.DRAEnablementEnabled //nolint:staticcheck // Only later releases ignore it.
}

func isSameJSON(a, b runtime.RawExtension) bool {
	var first, second map[string]any
	_, _ = json.Unmarshal(a.Raw, &first), json.Unmarshal(b.Raw, &second)
	return len(first)+len(second) == 0 || reflect.DeepEqual(first, second)
}

// editedSources finds the files' edits to a ConfigMap that stock renders. Its revision controller may
// copy that before the edit is overwritten.
func (o *overlay) editedSources(ctx context.Context) (causes []revision.Cause, err error) {
	for _, ref := range o.refsIn(scheduler.Namespace) {
		source := evidence.Named(o.Evidence.ConfigMaps, ref.Name)
		if _, isSource := scheduler.Resources().Named(ref.Short()); !isSource || ref.IsSecret() || source == nil {
			continue
		}
		stored, err := o.store(ctx, ref, o.objectsFor(ref))
		if err != nil {
			return nil, err
		}
		var edited corev1.ConfigMap
		_ = json.Unmarshal(stored, &edited)
		isAsTheCopy := ref == scheduler.KubeconfigSourceRef && o.editsLatestKubeconfig()
		if !maps.Equal(source.Data, edited.Data) && !isAsTheCopy {
			causes = append(causes, revision.Cause{Object: ref.Short(), Note: "is edited, and stock may copy it before it renders it again"})
		}
	}
	return causes, nil
}

// noteWhatStockLetsPass names the faults that the files add, and that only our operator would refuse.
func (o *overlay) noteWhatStockLetsPass(with evidence.Evidence) {
	failures := func(e evidence.Evidence, rules evidence.Rules) (messages []string) {
		snapshot, _, _ := evidence.Render(e, o.before.State, rules)
		for _, resource := range scheduler.Resources() {
			messages = append(messages, evidence.Messages(snapshot.Failed[resource.ID], snapshot.Partial[resource.ID])...)
		}
		return messages
	}
	known := slices.Concat(failures(o.Evidence, evidence.EveryCertificate), failures(with, evidence.Stock))
	for _, fault := range beyond(failures(with, evidence.EveryCertificate), known) {
		consequence := "would roll this out unchecked"
		if strings.Contains(fault, "unsupportedConfigOverrides") {
			consequence = "may drop every override, or roll out a flag that cannot work"
		}
		o.note("the stock operator %s: %s", consequence, fault)
	}
	if slices.Contains(o.used, scheduler.CustomConfigRef) {
		o.note("%s has no effect on the stock operator", scheduler.CustomConfigRef.Short())
	}
	for _, name := range options.Names() {
		if name.In(o.Evidence.Operator.Annotations) != name.In(with.Operator.Annotations) {
			o.note("the option %s has no effect on the stock operator", name)
		}
	}
}
