package scheduler

import (
	"crypto/x509"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// SettingTable has a row for each thing that someone can change, and that can be held back by itself. A CA
// that is added, the token and forceRedeploymentReason have none, so nothing holds them.
type SettingTable struct {
	// Now says which CAs have expired. Dropping one of those is no setting.
	Now time.Time
	// inputs is nil if only the sources are known.
	inputs *Inputs
}

// row is one setting, with its value in the running objects and in the wanted ones.
type row struct {
	object      lookup.Ref
	field, item string
	flag        string
	resources   []revision.ID
	// running and wanted are unmasked. show, if set, turns either into words.
	running, wanted []string
	show            func(value []string) []string
	// putBack gives the draft the running value.
	putBack func(*draft)
}

// rows has the release last, since its trial is the one that can hang on an image.
func (t SettingTable) rows(running, wanted draft) []row {
	return slices.Concat(podRows(running, wanted), configRows(running, wanted), fileRows(running, wanted), t.removalRows(running, wanted), releaseRows(running, wanted))
}

func podRows(running, wanted draft) []row {
	inPod := []revision.ID{Pod}
	if running.pod.manifest == nil || wanted.pod.manifest == nil {
		return nil
	}
	was, is := running.pod, wanted.pod
	rows := []row{{
		object: KubeSchedulerRef, field: "spec.logLevel", resources: inPod,
		running: []string{string(was.LogLevel)}, wanted: []string{string(is.LogLevel)},
		putBack: func(d *draft) { d.pod.args.level = was.args.level },
	}, {
		object: APIServerRef, field: "spec.tlsSecurityProfile", resources: inPod,
		running: was.TLSFlags, wanted: is.TLSFlags, show: DescribeTLS,
		putBack: func(d *draft) { d.pod.args.tls = was.args.tls },
	}, {
		object: KubeSchedulerRef, field: "annotation " + string(options.NodeServingCert), resources: inPod,
		running: onOrOff(running.servesNode), wanted: onOrOff(wanted.servesNode),
		putBack: func(d *draft) { d.serve(running.servesNode, d.servesService) },
	}}
	// A release's gates go with it.
	if was.Release.Version == is.Release.Version {
		rows = append(rows, row{
			object: FeatureGateRef, field: "status.featureGates", resources: inPod, running: was.FeatureGates, wanted: is.FeatureGates,
			show: func(gates []string) []string {
				return sets.List(sets.New(gates...).Difference(sets.New(was.FeatureGates...).Intersection(sets.New(is.FeatureGates...))))
			},
			putBack: func(d *draft) { d.pod.args.gates = was.args.gates },
		})
	}
	return append(rows, overrideRows(was.args.overrides, is.args.overrides)...)
}

func onOrOff(on bool) []string {
	if on {
		return []string{string(options.Enabled)}
	}
	return []string{string(options.Disabled)}
}

// maxEach bounds the overrides, and the CAs, that are settings of their own. Any others are one together, so
// that the trials and the record stay bounded.
const maxEach = 32

// inGroups gives each item a group of its own, as far as that goes.
func inGroups[T any](items []T) [][]T {
	groups := slices.Collect(slices.Chunk(items[:min(len(items), maxEach)], 1))
	if len(items) > maxEach {
		groups = append(groups, items[maxEach:])
	}
	return groups
}

// ByFlag sorts arguments such as "--name=value" by their names.
func ByFlag(args []string) map[string][]string {
	byName := map[string][]string{}
	for _, arg := range args {
		name, _, _ := strings.Cut(strings.TrimPrefix(arg, "--"), "=")
		byName[name] = append(byName[name], arg)
	}
	return byName
}

// OverrideField names one flag's override.
func OverrideField(flag string) string {
	return "spec.unsupportedConfigOverrides[" + mask.Line(flag, 100) + "]"
}

func overrideRows(running, wanted []string) (rows []row) {
	was, is := ByFlag(running), ByFlag(wanted)
	changed := slices.DeleteFunc(sets.List(sets.KeySet(was).Union(sets.KeySet(is))), func(name string) bool { return slices.Equal(was[name], is[name]) })
	for _, names := range inGroups(changed) {
		r := row{object: KubeSchedulerRef, field: OverrideField(names[0]), flag: names[0], resources: []revision.ID{Pod}}
		if len(names) > 1 {
			r.item, r.flag = "and those after it", ""
		} else if !strings.Contains(r.field, "["+names[0]+"]") {
			// Another name may mask, or be cut, to the same text.
			r.item = mask.Fingerprint([]byte(names[0]))
		}
		for _, name := range names {
			r.running, r.wanted = append(r.running, was[name]...), append(r.wanted, is[name]...)
		}
		r.putBack = func(d *draft) {
			flags := ByFlag(d.pod.args.overrides)
			for _, name := range names {
				flags[name] = was[name]
			}
			d.pod.args.overrides = nil
			for _, name := range slices.Sorted(maps.Keys(flags)) {
				d.pod.args.overrides = append(d.pod.args.overrides, flags[name]...)
			}
		}
		rows = append(rows, r)
	}
	return rows
}

func configRows(running, wanted draft) []row {
	was, is := ReadConfig(AlignConfig(running.objects[Config], wanted.objects[Config])), wanted.config()
	own := row{
		object: CustomConfigRef, resources: []revision.ID{Config}, running: []string{was.Custom.JSON}, wanted: []string{is.Custom.JSON},
		show: func(value []string) (fields []string) {
			for _, d := range CustomDifferences(was.Custom, is.Custom) {
				if shown := map[string]string{was.Custom.JSON: d.From, is.Custom.JSON: d.To}[value[0]]; shown != "" {
					fields = append(fields, d.Path+": "+shown)
				}
			}
			return fields
		},
		putBack: func(d *draft) { d.configure(ConfigInputs{d.config().Profile, was.Custom}, running) },
	}
	// Where default-scheduler passes between the two inputs, they change as one.
	if was.Custom.HasDefault || is.Custom.HasDefault {
		own.putBack = func(d *draft) { d.carry(running, Config) }
		return []row{own}
	}
	return []row{{
		object: SchedulerRef, field: "spec.profile", resources: []revision.ID{Config},
		running: []string{string(was.Profile)}, wanted: []string{string(is.Profile)},
		putBack: func(d *draft) { d.configure(ConfigInputs{was.Profile, d.config().Custom}, running) },
	}, own}
}

func fileRows(running, wanted draft) []row {
	endpoint := row{
		object: InfrastructureRef, field: "status.apiServerInternalURI", resources: []revision.ID{Kubeconfig},
		running: running.servers, wanted: wanted.servers,
		putBack: func(d *draft) { d.carry(running, Kubeconfig) },
	}
	if slices.Contains(running.servers, LoopbackURL) || slices.Contains(wanted.servers, LoopbackURL) {
		endpoint.object, endpoint.field = KubeSchedulerRef, "annotation "+string(options.APIEndpoint)
	}
	return []row{endpoint, {
		// A dump has no key, and a key fits only its own certificate.
		object: ServingCertRef, resources: []revision.ID{ServingCert},
		running: describeAll(running.certificates(ServingCert, corev1.TLSCertKey)), wanted: describeAll(wanted.certificates(ServingCert, corev1.TLSCertKey)),
		putBack: func(d *draft) {
			d.carry(running, ServingCert)
			d.serve(d.servesNode, running.servesService)
		},
	}}
}

func describeAll(certificates []*x509.Certificate) (described []string) {
	for _, certificate := range certificates {
		described = append(described, DescribeCertificate(certificate))
	}
	return described
}

func (t SettingTable) removalRows(running, wanted draft) (rows []row) {
	if running.objects[CABundle].Data[CABundleKey] == wanted.objects[CABundle].Data[CABundleKey] {
		return nil
	}
	removed := semantic.Without(semantic.Unexpired(running.certificates(CABundle, CABundleKey), t.Now), wanted.certificates(CABundle, CABundleKey))
	slices.SortFunc(removed, func(a, b *x509.Certificate) int { return slices.Compare(a.Raw, b.Raw) })
	ingress := FromIngress(running.objects[CABundle])
	for _, group := range inGroups(slices.CompactFunc(removed, (*x509.Certificate).Equal)) {
		r := row{
			object: ServerCARef, field: "data[" + CABundleKey + "]", item: "without " + mask.Fingerprint(group[0].Raw),
			resources: []revision.ID{CABundle}, running: describeAll(group),
			putBack: func(d *draft) { d.keptCAs = append(d.keptCAs, group...) },
		}
		if slices.ContainsFunc(ingress, group[0].Equal) {
			r.object = IngressCARef
		}
		rows = append(rows, r)
	}
	return rows
}

func releaseRows(running, wanted draft) []row {
	value := func(d draft) []string {
		r := d.pod.Release
		return []string{r.Version, r.Image, r.OperatorImage, r.GitVersion}
	}
	was, is := value(running), value(wanted)
	return []row{{
		object: DeploymentRef, item: "(the release)", resources: []revision.ID{Pod}, running: was, wanted: is,
		show: func(value []string) []string {
			at := 0
			for was[at] == is[at] {
				at++
			}
			return value[at : at+1]
		},
		putBack: func(d *draft) { d.takeRelease(running) },
	}}
}

func (r row) changed() bool { return !slices.Equal(r.running, r.wanted) }

func (r row) setting() revision.Setting {
	shown := func(value []string) string {
		if r.show != nil {
			value = r.show(value)
		}
		masked := make([]string, len(value))
		for i, item := range value {
			masked[i] = mask.Secrets(item)
		}
		return mask.Clip(mask.Escape(strings.Join(masked, ", ")), 200)
	}
	s := revision.Setting{
		Object: r.object.Short(), Field: r.field, Item: r.item, Flag: r.flag, Resources: r.resources,
		Wanted: shown(r.wanted), Running: shown(r.running),
	}
	s.Digest = revision.Digest(append([]string{s.Name()}, r.wanted...)...)
	return s
}

// Changed returns the settings that differ.
func (t SettingTable) Changed(running, wanted revision.Objects) (settings []revision.Setting) {
	for _, r := range t.rows(newDraft(running), newDraft(wanted)) {
		if r.changed() {
			settings = append(settings, r.setting())
		}
	}
	return settings
}

// Nonce returns forceRedeploymentReason.
func (SettingTable) Nonce(objects revision.Objects) string { return objects[Pod].Data[forceKey] }
