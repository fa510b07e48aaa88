package cause

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/custom"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// field is a place in an input that a person or a controller writes.
type field struct {
	object lookup.Ref
	// name is for people, and path leads to it in managedFields.
	name string
	path []string
}

func dotted(object lookup.Ref, name string) field {
	return field{object, name, strings.Split(name, ".")}
}

func dataKey(object lookup.Ref, key string) field {
	return field{object, "data[" + mask.Line(key, maxShown/2) + "]", []string{"data", key}}
}

func option(name options.Name) field {
	return field{scheduler.KubeSchedulerRef, "annotation " + string(name), []string{"metadata", "annotations", name.Annotation()}}
}

func deploymentEnv(name string) field {
	return field{scheduler.DeploymentRef, "env[" + name + "]", []string{"spec", "template", "spec", "containers", "name=kube-scheduler-operator-container", "env", "name=" + name, "value"}}
}

// The fields that other code has to name.
var (
	releaseVersion    = deploymentEnv(scheduler.VersionVariable)
	operatorVersion   = field{scheduler.DeploymentRef, "binary version", []string{"spec", "template", "spec", "containers", "name=kube-scheduler-operator-container", "image"}}
	tlsProfileField   = dotted(scheduler.APIServerRef, "spec.tlsSecurityProfile")
	customConfig      = dataKey(scheduler.CustomConfigRef, custom.Key)
	policyName        = dotted(scheduler.SchedulerRef, "spec.policy.name")
	namedCertificates = dotted(scheduler.APIServerRef, "spec.servingCerts.namedCertificates")
	topology          = dotted(scheduler.InfrastructureRef, "status.controlPlaneTopology")
)

// key names the field in a record's Settings.
func (f field) key() string { return f.object.Short() + " " + f.name }

// setting is an input's field, with the value that a revision shows it to have had. Values are read
// back from the rendered objects, so two that render alike, such as "" and Normal, are the same.
type setting struct {
	field
	// feeds is the resource that shows it, and key the key in that.
	feeds revision.ID
	key   string
	// items is one value, or the items of a list. Nothing in it is masked yet.
	items []string
	// entry says that it is one key of a map, so that a revision without it shows it as not set.
	entry bool
	// hidden says that no item may be shown.
	hidden bool
}

// settingsOf reads every setting that the objects show, in the order in which causes are listed.
// policy names the ConfigMap that the policy comes from.
func settingsOf(objects revision.Objects, policy string, now time.Time) []setting {
	var all []setting
	add := func(f field, feeds revision.ID, key string, items ...string) {
		all = append(all, setting{field: f, feeds: feeds, key: key, items: slices.DeleteFunc(items, func(item string) bool { return item == "" })})
	}
	pod, ok := scheduler.ReadPod(objects[scheduler.Pod])
	if ok {
		inPod := func(f field, items ...string) { add(f, scheduler.Pod, scheduler.PodKey, items...) }
		inPod(releaseVersion, pod.Release.Version)
		inPod(deploymentEnv(scheduler.ImageVariable), pod.Release.Image)
		inPod(deploymentEnv(scheduler.OperatorImageVariable), pod.Release.OperatorImage)
		add(operatorVersion, scheduler.Pod, scheduler.VersionKey, pod.Release.GitVersion)
		inPod(dotted(scheduler.KubeSchedulerRef, "spec.logLevel"), string(pod.LogLevel))
		add(dotted(scheduler.KubeSchedulerRef, "spec.forceRedeploymentReason"), scheduler.Pod, "forceRedeploymentReason", cmp.Or(pod.RedeploymentReason, `""`))
		inPod(tlsProfileField, scheduler.DescribeTLS(pod.TLSFlags)...)
		inPod(dotted(scheduler.FeatureGateRef, "status.featureGates"), pod.FeatureGates...)
		nodeCert := options.Disabled
		if scheduler.UsesNodeCert(objects[scheduler.Pod]) {
			nodeCert = options.Enabled
		}
		inPod(option(options.NodeServingCert), string(nodeCert))
	}
	if config, ok := objects[scheduler.Config]; ok {
		read := scheduler.ReadConfig(config)
		add(dotted(scheduler.SchedulerRef, "spec.profile"), scheduler.Config, scheduler.ConfigKey, string(read.Profile))
		if read.Custom.JSON != "" {
			all = append(all, setting{field: customConfig, feeds: scheduler.Config, key: scheduler.ConfigKey, items: []string{read.Custom.JSON}, entry: true})
		}
	}
	if kubeconfig := objects[scheduler.Kubeconfig].Data[scheduler.KubeconfigKey]; kubeconfig != "" {
		add(option(options.APIEndpoint), scheduler.Kubeconfig, scheduler.KubeconfigKey, string(scheduler.EndpointOf(kubeconfig)))
		if config, err := clientcmd.Load([]byte(kubeconfig)); err == nil && config.Clusters["lb-int"] != nil && scheduler.EndpointOf(kubeconfig) == options.Internal {
			add(dotted(scheduler.InfrastructureRef, "status.apiServerInternalURI"), scheduler.Kubeconfig, scheduler.KubeconfigKey, config.Clusters["lb-int"].Server)
		}
	}
	if bundle, ok := objects[scheduler.CABundle]; ok {
		server, ingress := splitBundle(bundle, now)
		add(dataKey(scheduler.ServerCARef, scheduler.CABundleKey), scheduler.CABundle, scheduler.CABundleKey, server...)
		add(dataKey(scheduler.IngressCARef, scheduler.CABundleKey), scheduler.CABundle, scheduler.CABundleKey, ingress...)
	}
	for _, input := range scheduler.CopiedInputs() {
		all = append(all, copiedWhole(input.Ref, input.Copy.ID, objects)...)
	}
	// These two can have thousands of entries, and so come last.
	return slices.Concat(all, overridesOf(pod), copiedWhole(scheduler.PolicyRef(policy), scheduler.Policy, objects))
}

// overridesOf returns a setting for each flag, since each can have a writer of its own.
func overridesOf(pod scheduler.PodInputs) (settings []setting) {
	byName := scheduler.ByFlag(pod.Overrides)
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		f := field{scheduler.KubeSchedulerRef, scheduler.OverrideField(name), []string{"spec", "unsupportedConfigOverrides", "arguments", name}}
		settings = append(settings, setting{field: f, feeds: scheduler.Pod, key: scheduler.PodKey, items: byName[name], entry: true})
	}
	return settings
}

// copiedWhole returns a setting for each key of an input that a revision copies as it is.
func copiedWhole(object lookup.Ref, id revision.ID, objects revision.Objects) (settings []setting) {
	for _, key := range slices.Sorted(maps.Keys(objects[id].Data)) {
		value := objects[id].Data[key]
		s := setting{field: dataKey(object, key), feeds: id, key: key, items: describeCertificates(value), entry: true}
		if len(s.items) == 0 {
			s.items, s.hidden = []string{value}, true
		}
		settings = append(settings, s)
	}
	return settings
}

// maxShown bounds a value in a cause or a record.
const maxShown = 200

// show returns some of the setting's items as they may be stored and printed.
func (s setting) show(items []string) string {
	if s.hidden && len(items) > 0 {
		return mask.Masked
	}
	return mask.Clip(mask.EscapeUnicode(strings.Join(masked(items), ", ")), maxShown)
}

// recorded returns the whole value for a record. A long one goes by a fingerprint of its masked text.
func (s setting) recorded() string {
	text := strings.Join(masked(s.items), ", ")
	if s.object == customConfig.object && text != "" {
		return mask.Fingerprint([]byte(text))
	} else if !s.hidden && len(text) > maxShown/2 {
		return fmt.Sprintf("%s (%s)", mask.Clip(mask.EscapeUnicode(text), maxShown/2), mask.Fingerprint([]byte(text)))
	}
	return s.show(s.items)
}

func masked(items []string) []string {
	safe := make([]string, len(items))
	for i, item := range items {
		safe[i] = mask.Secrets(item)
	}
	return safe
}
