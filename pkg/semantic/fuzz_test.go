package semantic

import (
	"bytes"
	"encoding/json"
	"encoding/pem"
	"reflect"
	"strings"
	"testing"

	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/util/cert"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

// fuzz fails if a rule calls two values the same although their reader, after
// the installer has had its turn, refuses one or gets two results.
func fuzz[T any](f *testing.F, rule Rule, reader func([]byte) (T, error), seeds ...string) {
	for _, seed := range seeds {
		f.Add(seeds[0], seed)
	}
	f.Fuzz(func(t *testing.T, from, to string) {
		if from == to || len(compare(t, Subject{Rule: rule}, from, to)) > 0 {
			return
		}
		install := strings.NewReplacer("REVISION", "48", "NODE_NAME", "master-0.a", "NODE_ENVVAR_NAME", "master_0_a")
		a, errA := reader([]byte(install.Replace(from)))
		b, errB := reader([]byte(install.Replace(to)))
		if (errA == nil) != (errB == nil) || !reflect.DeepEqual(a, b) {
			t.Fatalf("called the same, but read as\n%+v, %v\n%+v, %v", a, errA, b, errB)
		}
	})
}

func documentSeeds(document string, more ...string) []string {
	return append([]string{document, asJSON(document), asUTF16(document), "---\n" + document, document + "a: [", ""}, more...)
}

func FuzzKubeconfig(f *testing.F) {
	fuzz(f, Kubeconfig, clientcmd.Load, documentSeeds(kubeconfigYAML,
		kubeconfigYAML+"preferences: {extensions: []}\nextensions: []\n",
		kubeconfigYAML+"    as-user-extra: {}\n",
		edit(kubeconfigYAML, "apiVersion: v1\nkind: Config\n", ""),
		edit(asJSON(kubeconfigYAML), "/", `\/`))...)
}

func FuzzPod(f *testing.F) {
	fuzz(f, Pod, func(value []byte) (string, error) {
		pod, err := resourceread.ReadPodV1(value)
		if err != nil {
			return "", err
		}
		return resourceread.WritePodV1OrDie(pod), nil
	}, documentSeeds(podYAML, podYAML+"  nodeSelector: {}\n", edit(podYAML, "1000m", "1"), edit(podYAML, "REVISION", "48"))...)
}

func FuzzSchedulerConfig(f *testing.F) {
	scheme := runtime.NewScheme()
	check(schedulerv1.AddToScheme(scheme))
	decoder := serializer.NewCodecFactory(scheme, serializer.EnableStrict).UniversalDecoder(schedulerv1.SchemeGroupVersion)
	fuzz(f, SchedulerConfig, func(value []byte) ([]any, error) {
		config := &schedulerv1.KubeSchedulerConfiguration{}
		if err := runtime.DecodeInto(decoder, value, config); err != nil {
			return nil, err
		}
		read := []any{config}
		for _, profile := range config.Profiles {
			for i := range profile.PluginConfig {
				args := &profile.PluginConfig[i].Args
				if args.Object == nil && args.Raw != nil {
					var plugin any
					raw := json.NewDecoder(bytes.NewReader(args.Raw))
					raw.UseNumber()
					check(raw.Decode(&plugin))
					read = append(read, plugin)
				}
				args.Raw = nil
			}
		}
		return read, nil
	}, documentSeeds(configYAML, edit(configYAML, "60s", "1m"), configYAML+"extenders: []\n",
		edit(configYAML, "filterTimeout", "kind: DynamicResourcesArgs\n      filterTimeout"))...)
}

func FuzzCABundle(f *testing.F) {
	fuzz(f, CABundle, func(value []byte) (map[string]bool, error) {
		certificates, err := cert.ParseCertsPEM(value)
		trusted := map[string]bool{}
		for _, certificate := range certificates {
			trusted[string(certificate.Raw)] = true
		}
		return trusted, err
	}, certA+certB, certB+certA+certB, certA+" "+certB, certA+keyA, "")
}

func FuzzPEMBlocks(f *testing.F) {
	fuzz(f, PEMBlocks, func(value []byte) (blocks []*pem.Block, _ error) {
		for block, rest := pem.Decode(value); block != nil; block, rest = pem.Decode(rest) {
			blocks = append(blocks, block)
		}
		return blocks, nil
	}, certA+keyA, keyA+certA, rewrap(certA, 10)+"text\n"+keyA, certA+keyB, "")
}

func FuzzYAMLConversionMatchesTheSerializers(f *testing.F) {
	for _, seed := range []string{
		podYAML, configYAML, asUTF16(kubeconfigYAML),
		"{1: a, yes: b, 0x10: c, t: 2001-12-14, u: !!timestamp 2001-12-14, f: 1.0, o: 010, b: !!binary /w==, n: ~}",
		"a: &a {x: [{1: 2}]}\nb: {<<: *a, z: *a}",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, document []byte) {
		got, err := yamltext.ToJSON(document)
		if err != nil {
			return
		}
		if want, err := yaml.YAMLToJSONStrict(document); err != nil || !bytes.Equal(got, want) {
			t.Fatalf("got %s, want %s, %v", got, want, err)
		}
	})
}

// FuzzDocument has no reader of its own to ask, so it asks the one that Kubernetes' components use.
func FuzzDocument(f *testing.F) {
	fuzz(f, Document, func(value []byte) (read any, err error) {
		document, err := utilyaml.ToJSON(value)
		if err == nil {
			err = json.Unmarshal(document, &read)
		}
		return read, err
	}, documentSeeds("a: [b, 1, true, 'on', ~, 1e3, 0o7]\nc: {d: \"2001-01-01\", e: REVISION}\nf: |\n  g\n")...)
}
