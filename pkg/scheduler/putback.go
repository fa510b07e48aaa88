package scheduler

import (
	"crypto/x509"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// PutBack returns the wanted objects with the running values of the held settings.
func (t SettingTable) PutBack(running, wanted revision.Objects, held []revision.Setting) revision.Objects {
	d := newDraft(maps.Clone(wanted))
	for _, r := range t.rows(newDraft(running), d) {
		if r.changed() && len(revision.Except([]revision.Setting{r.setting()}, held)) == 0 {
			r.putBack(&d)
		}
	}
	if d.pod.manifest != nil {
		d.objects[Pod] = d.pod.content()
	}
	// A held URL or override decides too whether the ingress's CA is needed.
	if in := t.inputs; in != nil {
		if bundle, _, err := renderCABundle(*in, NeedsIngressCA(in.APIServer, d.objects)); err == nil {
			d.objects[CABundle] = bundle
		}
	}
	d.keepCAs(running[CABundle])
	return d.objects
}

// draft is a set of objects, taken apart as far as the settings need.
type draft struct {
	objects revision.Objects
	// pod has no manifest if it cannot be read.
	pod                       parsedPod
	servesNode, servesService bool
	servers                   []string
	// keptCAs are to be added to the bundle.
	keptCAs []*x509.Certificate
}

func newDraft(objects revision.Objects) draft {
	d := draft{objects: objects, servers: serversOf(objects[Kubeconfig].Data[KubeconfigKey])}
	d.pod, _ = parsePod(objects[Pod])
	serving := strings.Join(d.pod.args.serving, " ")
	d.servesNode, d.servesService = strings.Contains(serving, nodeCertDir), strings.Contains(serving, servingCertDir)
	return d
}

func (d draft) config() ConfigInputs { return ReadConfig(d.objects[Config]) }

// configure takes the running file as it is, if that was made from the same inputs.
func (d *draft) configure(config ConfigInputs, running draft) {
	if content, err := config.content(); err == nil && config != running.config() {
		d.objects[Config] = content
	} else {
		d.carry(running, Config)
	}
}

func (d draft) certificates(id revision.ID, key string) []*x509.Certificate {
	certificates, _ := semantic.Certificates([]byte(d.objects[id].Data[key]))
	return certificates
}

// carry takes a resource whole.
func (d *draft) carry(from draft, id revision.ID) {
	delete(d.objects, id)
	if content, held := from.objects[id]; held {
		d.objects[id] = content
	}
}

func (d *draft) serve(node, service bool) {
	d.servesNode, d.servesService, d.pod.args.serving = node, service, flagsToServe(node, service)
}

// takeRelease takes all that comes from a release's templates. The other settings keep their values.
func (d *draft) takeRelease(from draft) {
	if from.pod.manifest == nil {
		d.pod = parsedPod{}
		d.carry(from, Pod)
		return
	}
	if d.pod.Release.Version != from.pod.Release.Version {
		d.pod.args.gates = from.pod.args.gates
	}
	d.pod.manifest, d.pod.Release = from.pod.manifest, from.pod.Release
	d.pod.args.head, d.pod.args.tail = from.pod.args.head, from.pod.args.tail
	d.carry(from, CertSyncerKubeconfig)
	if d.config() == from.config() {
		d.carry(from, Config)
	}
	if slices.Equal(d.servers, from.servers) {
		d.carry(from, Kubeconfig)
	}
}

// keepCAs also notes which of them came from the ingress, so that their settings keep their names.
func (d *draft) keepCAs(running revision.Content) {
	if len(d.keptCAs) == 0 {
		return
	}
	bundle, has := d.objects[CABundle], d.certificates(CABundle, CABundleKey)
	text := bundle.Data[CABundleKey]
	for _, certificate := range semantic.Without(d.keptCAs, has) {
		text += encodeCertificate(certificate)
	}
	keptOfServer := semantic.Without(d.keptCAs, FromIngress(running))
	ingress := slices.Concat(FromIngress(bundle), semantic.Without(d.keptCAs, keptOfServer))
	bundle.Data = map[string]string{CABundleKey: text}
	bundle.Annotations = labels.Merge(bundle.Annotations, labels.Set{ingressAnnotation: encodeSubjects(ingress)})
	d.objects[CABundle] = bundle
}
