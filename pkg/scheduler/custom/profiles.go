package custom

import (
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// maxProfiles bounds a trial, in which each gets a canary.
const maxProfiles = 16

// refusals collects faults.
type refusals []error

func (r *refusals) add(field, why string) { *r = append(*r, fmt.Errorf("%s: %s", field, why)) }

// refusals lists what a trial cannot see.
func (c configuration) refusals() (r refusals) {
	if len(c.Profiles) > maxProfiles {
		r.add("profiles", fmt.Sprintf("there are %d; keep at most %d", len(c.Profiles), maxProfiles))
	}
	names := sets.New[string]()
	for i, profile := range c.Profiles {
		field, name := fmt.Sprintf("profiles[%d]", i), ptr.Deref(profile.SchedulerName, "")
		switch {
		case name == "":
			r.add(field+".schedulerName", "it is missing; write "+corev1.DefaultSchedulerName+", or the name of a second profile")
		case names.Has(name):
			r.add(field+".schedulerName", "an earlier profile has that name; join the two, or rename one")
		case name == corev1.DefaultSchedulerName:
			r.checkDefault(field, profile)
		}
		names.Insert(name)
		r.checkPreScore(field, ptr.Deref(profile.Plugins, schedulerv1.Plugins{}))
		r.checkDisabled(field, profile.Plugins)
	}
	for i, extender := range c.Extenders {
		r.checkExtender(fmt.Sprintf("extenders[%d]", i), extender)
	}
	return r
}

// pointsOf gives each extension point's name, and its plugins.
func pointsOf(plugins *schedulerv1.Plugins) iter.Seq2[string, schedulerv1.PluginSet] {
	return func(yield func(string, schedulerv1.PluginSet) bool) {
		for point, set := range reflect.ValueOf(ptr.Deref(plugins, schedulerv1.Plugins{})).Fields() {
			if name, _, _ := strings.Cut(point.Tag.Get("json"), ","); !yield(name, set.Interface().(schedulerv1.PluginSet)) {
				return
			}
		}
	}
}

// knownPlugins are those of Kubernetes 1.36. No library has the list, so add to it with each release, and drop none.
var knownPlugins = strings.Fields(`DefaultBinder DefaultPreemption DynamicResources GangScheduling ImageLocality InterPodAffinity NodeAffinity
	NodeDeclaredFeatures NodeName NodePorts NodeResourcesBalancedAllocation NodeResourcesFit NodeUnschedulable NodeVolumeLimits PodGroupPodsCount
	PodTopologySpread PrioritySort SchedulingGates TaintToleration TopologyPlacementGenerator VolumeBinding VolumeRestrictions VolumeZone`)

// checkDisabled leaves the plugins that are enabled to the trial, since the scheduler refuses an unknown one there.
func (r *refusals) checkDisabled(field string, plugins *schedulerv1.Plugins) {
	for point, set := range pointsOf(plugins) {
		for i, plugin := range set.Disabled {
			if plugin.Name != "*" && !slices.Contains(knownPlugins, plugin.Name) {
				r.add(fmt.Sprintf("%s.plugins.%s.disabled[%d].name", field, point, i), fmt.Sprintf(
					"there is no plugin %q, so the scheduler would ignore this; write one of %s", mask.Line(plugin.Name, 60), strings.Join(knownPlugins, ", ")))
			}
		}
	}
}

// checkDefault lets default-scheduler choose among the nodes, but never rule one out or in.
func (r *refusals) checkDefault(field string, profile schedulerv1.KubeSchedulerProfile) {
	const why = corev1.DefaultSchedulerName + " also places OpenShift's own pods, so "
	for name, set := range pointsOf(profile.Plugins) {
		if name != "score" && name != "preScore" && len(set.Enabled)+len(set.Disabled) > 0 {
			r.add(field+".plugins."+name, why+"only its scoring may change; write this under score and preScore, or in a second profile")
		}
	}
	for i, plugin := range profile.PluginConfig {
		field := fmt.Sprintf("%s.pluginConfig[%d].args", field, i)
		switch args := plugin.Args.Object.(type) {
		case *schedulerv1.NodeAffinityArgs:
			if args.AddedAffinity != nil && args.AddedAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
				r.add(field+".addedAffinity", why+"it may require no affinity; write preferredDuringSchedulingIgnoredDuringExecution, or use a second profile")
			}
		case *schedulerv1.PodTopologySpreadArgs:
			for j, constraint := range args.DefaultConstraints {
				if constraint.WhenUnsatisfiable == corev1.DoNotSchedule {
					r.add(fmt.Sprintf("%s.defaultConstraints[%d].whenUnsatisfiable", field, j), why+"it may enforce no spread; write ScheduleAnyway, or use a second profile")
				}
			}
		}
	}
}

// needPreScore are the plugins that fail to score without their preScore. A trial sees that only on several nodes.
var needPreScore = []string{"InterPodAffinity", "PodTopologySpread", "TaintToleration"}

func (r *refusals) checkPreScore(field string, plugins schedulerv1.Plugins) {
	broken := slices.DeleteFunc(slices.Clone(needPreScore), func(name string) bool {
		everywhere := runs(name, plugins.MultiPoint, true)
		return !runs(name, plugins.Score, everywhere) || runs(name, plugins.PreScore, everywhere)
	})
	if len(broken) > 0 {
		r.add(field+".plugins.preScore", "no pod with a choice of nodes would be bound, since these score without their preScore: "+
			strings.Join(broken, ", ")+"; disable each under score too, or keep its preScore")
	}
}

// runs reports whether a plugin is on after a set has been applied.
func runs(name string, set schedulerv1.PluginSet, before bool) bool {
	has := func(plugins []schedulerv1.Plugin, name string) bool {
		return slices.ContainsFunc(plugins, func(p schedulerv1.Plugin) bool { return p.Name == name })
	}
	return has(set.Enabled, name) || before && !has(set.Disabled, name) && !has(set.Disabled, "*")
}
