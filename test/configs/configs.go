// Package configs has configurations of the scheduler that the unit tests and the labs share.
package configs

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"sigs.k8s.io/yaml"
)

// Head starts a configuration.
const Head = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"

// Secret is in some of them. No message may hold it.
const Secret = "s3cret"

// Weighted changes where no pod of a real cluster lands, since none names its profile.
func Weighted(weight int) string {
	return Head + fmt.Sprintf(`profiles:
- schedulerName: e2e-unused
  plugins:
    score:
      enabled:
      - name: ImageLocality
        weight: %d
- schedulerName: e2e-unused-too
`, weight)
}

// Layouts returns other spellings of Weighted.
func Layouts(weight int) map[string]string {
	text := Weighted(weight)
	// The text is YAML.
	compact, _ := yaml.YAMLToJSON([]byte(text))
	var indented bytes.Buffer
	_ = json.Indent(&indented, compact, "", "\t")
	return map[string]string{
		"another order": fmt.Sprintf("profiles:\n- {schedulerName: e2e-unused-too, plugins: {score: {enabled: null}, filter: null}, pluginConfig: []}\n"+
			"- {plugins: {score: {enabled: [{weight: %d, name: ImageLocality}]}}, schedulerName: 'e2e-unused'}\nextenders: []\n", weight) + Head,
		"comments":                    "# Tuned for the night shift.\n---\n" + strings.ReplaceAll(text, "\n", "  # see above\n"),
		"JSON":                        indented.String(),
		"Windows' line ends":          strings.ReplaceAll(text, "\n", "\r\n"),
		"a byte order mark":           "\ufeff" + text,
		"JSON with a byte order mark": "\ufeff" + string(compact),
	}
}

// Bad is a configuration that must not roll, and a part of the message about it.
type Bad struct{ Name, Text, Says string }

func inDefault(fields string) string {
	return Head + "profiles: [{schedulerName: default-scheduler, " + fields + "}]\n"
}

func extender(fields string) string {
	return Head + "extenders: [{filterVerb: filter, " + fields + "}]\n"
}

const (
	loopback = "urlPrefix: 'http://127.0.0.1:1', "
	managed  = "managedResources: [{name: example.com/dongle}], "
	secure   = managed + "urlPrefix: 'https://user:" + Secret + "@127.0.0.1:1', "
)

// Refused are those that the operator can tell are bad.
var Refused = []Bad{
	{"v1beta3", strings.Replace(Head, "v1", "v1beta3", 1), "no longer reads kubescheduler.config.k8s.io/v1beta3; write kubescheduler.config.k8s.io/v1"},
	{"v1beta2", strings.Replace(Head, "v1", "v1beta2", 1), "no longer reads kubescheduler.config.k8s.io/v1beta2"},
	{"an unknown field", inDefault("plugin: {}"), "profiles[0].plugin: there is no such field; write one of percentageOfNodesToScore, pluginConfig, plugins, schedulerName"},
	{"an unknown argument", inDefault("pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {typ: MostAllocated}}}]"),
		"profiles[0].pluginConfig[0].args.scoringStrategy.typ: there is no such field; write one of requestedToCapacityRatio, resources, type"},
	{"a misspelt pluginConfig name", inDefault("pluginConfig: [{name: NodeResourceFit, args: {}}]"), `pluginConfig[0].name: no plugin "NodeResourceFit" takes arguments`},
	{"an unknown plugin that is disabled", inDefault("plugins: {score: {disabled: [{name: ImageLocal}]}}"), `plugins.score.disabled[0].name: there is no plugin "ImageLocal"`},
	{"two profiles with one name", Head + "profiles: [{schedulerName: a}, {schedulerName: a}]", "profiles[1].schedulerName: an earlier profile has that name"},
	{"a profile without one", Head + "profiles: [{plugins: {}}]", "profiles[0].schedulerName: it is missing"},
	{"scoring without its preScore", inDefault("plugins: {preScore: {disabled: [{name: '*'}]}}"), "plugins.preScore: no pod with a choice of nodes would be bound"},
	{"a filter that is off", inDefault("plugins: {filter: {disabled: [{name: TaintToleration}]}}"), "profiles[0].plugins.filter: default-scheduler also places"},
	{"multiPoint", inDefault("plugins: {multiPoint: {disabled: [{name: ImageLocality}]}}"), "plugins.multiPoint: "},
	{"an addedAffinity that matches no node", inDefault("pluginConfig: [{name: NodeAffinity, args: {addedAffinity: {requiredDuringSchedulingIgnoredDuringExecution: " +
		"{nodeSelectorTerms: [{matchExpressions: [{key: none, operator: Exists}]}]}}}}]"), "args.addedAffinity: default-scheduler also places"},
	{"a spread that is enforced", inDefault("pluginConfig: [{name: PodTopologySpread, args: {defaultingType: List, " +
		"defaultConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: DoNotSchedule}]}}]"), "defaultConstraints[0].whenUnsatisfiable: "},
	{"an extender for every pod", extender(loopback), "extenders[0].managedResources: without it every pod needs this extender"},
	{"one that binds", extender(loopback + "ignorable: true, bindVerb: bind"), "extenders[0].managedResources: "},
	{"one that may take long", extender(loopback + "ignorable: true, httpTimeout: 30s"), "extenders[0].managedResources: "},
	{"one at a Service's name", extender(managed + "urlPrefix: 'http://ext.shop.svc:80'"), "urlPrefix: the scheduler is on the host's network"},
	{"keyData", extender(secure + "tlsConfig: {insecure: true, keyData: czNjcmV0}"), "tlsConfig.keyData: the scheduler logs"},
	{"a path to a TLS file", extender(secure + "tlsConfig: {caFile: /etc/ca.crt}"), "tlsConfig.caFile: no such file is on the nodes; write caData"},
	{"HTTPS that verifies nothing", extender(secure + "enableHTTPS: true"), "tlsConfig.caData: it is missing"},
}

// Rejected are those that only a trial finds.
var Rejected = []Bad{
	{"an unknown plugin", inDefault("plugins: {score: {enabled: [{name: NoSuchPlugin}]}}"), `name default-scheduler: ScorePlugin "NoSuchPlugin" does not exist`},
	{"one under postFilter, which a trial replaces", Head + "profiles: [{schedulerName: b, plugins: {postFilter: {enabled: [{name: NoPreemptor}]}}}]", `"NoPreemptor" does not exist`},
	{"bad arguments, in a profile whose name YAML could not hold", Head + `profiles: [{schedulerName: "z\x7f", pluginConfig: [{name: NodeResourcesFit}, ` +
		`{name: InterPodAffinity, args: {hardPodAffinityWeight: -1}}]}]`, `profiles[z\x7f].pluginConfig[InterPodAffinity].args.hardPodAffinityWeight`},
	{"an extender that a trial keeps from its canary", extender("urlPrefix: 'http://user:" + Secret + "@127.0.0.1:1', ignorable: true, prioritizeVerb: rank"), "must have a positive weight"},
	{"a second profile that fails on every pod", Head + "profiles: [{schedulerName: b, plugins: {preFilter: {disabled: [{name: NodeResourcesFit}]}}}]", "in the profile b, it was ready, but did not bind"},
}
