package manifests

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"
	imagev1 "github.com/openshift/api/image/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	operatorv1alpha1 "github.com/openshift/api/operator/v1alpha1"
	"github.com/openshift/library-go/pkg/manifest"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/yaml"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// decodeFile decodes each document of a file strictly.
func decodeFile(t *testing.T, path string) (objects []runtime.Object) {
	t.Helper()
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme, configv1.Install, operatorv1.Install, imagev1.Install, addMonitoringTypes)
	if err := builder.AddToScheme(scheme); err != nil {
		t.Fatal(err)
	}
	decoder := serializer.NewCodecFactory(scheme, serializer.EnableStrict).UniversalDeserializer()
	documents := utilyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(must(os.ReadFile(path)))))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			return objects
		}
		object, err := runtime.Decode(decoder, document)
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		objects = append(objects, object)
	}
}

// only returns the one manifest of a type, and its file.
func only[T runtime.Object](t *testing.T) (found T, file string) {
	t.Helper()
	count := 0
	for _, path := range must(filepath.Glob("*.yaml")) {
		for _, object := range decodeFile(t, path) {
			if typed, ok := object.(T); ok {
				found, file, count = typed, path, count+1
			}
		}
	}
	if count != 1 {
		t.Fatalf("%d manifests are a %T", count, found)
	}
	return found, file
}

// The kubeconfig, config and bootstrap assets are decoded strictly where they are rendered.
func TestAssetsDecodeStrictly(t *testing.T) {
	for _, pattern := range []string{"static/*", "crd/*", "kube-scheduler/pod.yaml"} {
		paths := must(filepath.Glob("../bindata/assets/" + pattern))
		if len(paths) == 0 {
			t.Errorf("no asset matches %s", pattern)
		}
		for _, path := range paths {
			if objects := decodeFile(t, path); len(objects) != 1 {
				t.Errorf("%s holds %d objects, and library-go reads only one", path, len(objects))
			}
		}
	}
	configMap, _ := only[*corev1.ConfigMap](t)
	if err := yaml.UnmarshalStrict([]byte(configMap.Data["config.yaml"]), &operatorv1alpha1.GenericOperatorConfig{}); err != nil {
		t.Error(err)
	}
}

func TestEachProfileGetsItsObjects(t *testing.T) {
	all := must(manifest.ManifestsFromFiles(must(filepath.Glob("*.yaml"))))
	included := func(profile, exclude string) (kinds []string) {
		for _, m := range all {
			if m.Include(&exclude, nil, &profile, nil, nil, nil, nil) == nil {
				kinds = append(kinds, m.GVK.Kind)
			}
		}
		return kinds
	}
	for _, profile := range []string{"self-managed-high-availability", "single-node-developer"} {
		if kinds := included(profile, ""); len(kinds) != 19 || len(all) != 19 {
			t.Errorf("%s gets %v of %d", profile, kinds, len(all))
		}
	}
	// A hosted control plane runs its own scheduler.
	hosted := []string{"Namespace", "KubeScheduler", "ConfigMap", "ClusterRoleBinding", "ServiceAccount", "Role", "RoleBinding"}
	for _, profile := range []string{"hypershift", "ibm-cloud-managed"} {
		if kinds := included(profile, ""); !slices.Equal(kinds, hosted) {
			t.Errorf("%s gets %v", profile, kinds)
		}
	}
	if kinds := included("self-managed-high-availability", "internal-openshift-hosted"); !slices.Equal(kinds, append(hosted, "ClusterRole", "ClusterRoleBinding", "Role", "RoleBinding")) {
		t.Errorf("with the hosted exclusion, %v are left", kinds)
	}
	if cr, _ := only[*operatorv1.KubeScheduler](t); cr.Annotations["release.openshift.io/create-only"] != "true" {
		t.Error("the CVO would undo an administrator's changes to the KubeScheduler")
	}
}

func TestOrder(t *testing.T) {
	paths := must(filepath.Glob("*.yaml"))
	name := regexp.MustCompile(`^0000_(25|90)_kube-scheduler-operator_\d\d_[a-z._-]+\.yaml$`)
	for _, path := range paths {
		if !name.MatchString(path) {
			t.Errorf("the CVO would not find a level and a component in %s", path)
		}
	}
	_, namespace := only[*corev1.Namespace](t)
	_, account := only[*corev1.ServiceAccount](t)
	_, configMap := only[*corev1.ConfigMap](t)
	_, deployment := only[*appsv1.Deployment](t)
	_, clusterOperator := only[*configv1.ClusterOperator](t)
	// The CVO stops at the ClusterOperator until the operator reports.
	if order := []string{namespace, configMap, account, deployment, clusterOperator}; namespace != paths[0] || !slices.IsSorted(order) {
		t.Errorf("these must apply in this order: %v", order)
	}
}

func TestTheReleaseBuildFindsEveryPlaceholder(t *testing.T) {
	images := map[string]string{}
	for _, tag := range decodeFile(t, "image-references")[0].(*imagev1.ImageStream).Spec.Tags {
		images[tag.Name] = tag.From.Name
	}
	deployment, _ := only[*appsv1.Deployment](t)
	container := deployment.Spec.Template.Spec.Containers[0]
	got := map[string]string{"image": container.Image}
	for _, env := range container.Env {
		got[env.Name] = env.Value
	}
	clusterOperator, _ := only[*configv1.ClusterOperator](t)
	for _, version := range clusterOperator.Status.Versions {
		got[version.Name] = version.Version
	}
	const release, kubernetes = "0.0.1-snapshot", "0.0.1-snapshot-kubernetes"
	operator := images["cluster-kube-scheduler-operator"]
	if want := map[string]string{
		"image": operator, "OPERATOR_IMAGE": operator, "IMAGE": images["hyperkube"], "POD_NAME": "",
		"OPERATOR_IMAGE_VERSION": release, "OPERAND_IMAGE_VERSION": kubernetes,
		"raw-internal": release, "operator": release, "kube-scheduler": kubernetes,
	}; !maps.Equal(got, want) || len(images) != 2 || !strings.Contains(operator, "scheduler-operator") {
		t.Errorf("got %v\nwant %v", got, want)
	}
}
