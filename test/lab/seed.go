package lab

import (
	"bytes"
	"context"
	_ "embed"
	"encoding/base64"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"text/template"

	configv1 "github.com/openshift/api/config/v1"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab/internal/tools"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// OperatorManifests leaves out level 90, which needs the monitoring stack's CRDs.
const OperatorManifests = "0000_25_*.yaml"

// crdFiles are patterns under github.com/openshift/api: the default feature set of a self-managed cluster.
var crdFiles = []string{
	"config/v1/*/*_apiservers-Default.crd.yaml",
	"config/v1/*/*_clusteroperators.crd.yaml",
	"config/v1/*/*_clusterversions-Default.crd.yaml",
	"config/v1/*/*_featuregates.crd.yaml",
	"config/v1/*/*_infrastructures-Default.crd.yaml",
	"config/v1/*/*_schedulers-SelfManagedHA-Default.crd.yaml",
	"operator/v1/*/*_kubeschedulers.crd.yaml",
}

// releasePlaceholders does to the manifests what the release build does.
var releasePlaceholders = strings.NewReplacer(
	"0.0.1-snapshot-kubernetes", KubernetesVersion,
	"0.0.1-snapshot", ReleaseVersion,
	"quay.io/openshift/origin-hyperkube:v4.0", Image,
	"docker.io/openshift/origin-cluster-kube-scheduler-operator:v4.0", OperatorImage,
)

//go:embed seed.yaml
var seedSource string

var seedTemplate = template.Must(template.New("seed.yaml").
	Funcs(template.FuncMap{"base64": base64.StdEncoding.EncodeToString}).Parse(seedSource))

type seedValues struct {
	URL, Release            string
	Topology                configv1.TopologyMode
	ServerCA, IngressCA     string
	ClientCert, ClientKey   []byte
	ServingCert, ServingKey []byte
}

// seed makes the cluster look as OpenShift does just before the operator first starts.
func (c *Cluster) seed(ctx context.Context, topology configv1.TopologyMode) error {
	client, err := dynamic.NewForConfig(c.Config)
	if err != nil {
		return err
	}
	if err := installCRDs(ctx, client); err != nil {
		return err
	}
	return c.seedInputs(ctx, client, topology)
}

func (c *Cluster) seedInputs(ctx context.Context, client dynamic.Interface, topology configv1.TopologyMode) error {
	inputs, err := c.inputs(topology)
	if err != nil {
		return err
	}
	for _, object := range inputs {
		if err := applyWithStatus(ctx, client, object); err != nil {
			return err
		}
	}
	return nil
}

// Apply applies the manifests that match pattern as the CVO would, with the release's placeholders
// replaced. It writes no status: the one in a ClusterOperator's manifest is what the CVO waits for.
func (c *Cluster) Apply(ctx context.Context, files fs.FS, pattern string) error {
	client, err := dynamic.NewForConfig(c.Config)
	if err != nil {
		return err
	}
	objects, err := readObjects(files, pattern, releasePlaceholders)
	if err != nil {
		return err
	}
	for _, object := range objects {
		if err := apply(ctx, client, object); err != nil {
			return err
		}
	}
	return nil
}

func installCRDs(ctx context.Context, client dynamic.Interface) error {
	root, err := tools.Root()
	if err != nil {
		return err
	}
	api := os.DirFS(filepath.Join(root, "vendor", "github.com", "openshift", "api"))
	group, ctx := errgroup.WithContext(ctx)
	for _, pattern := range crdFiles {
		group.Go(func() error {
			crds, err := readObjects(api, pattern, strings.NewReplacer())
			if err != nil {
				return err
			}
			return create(ctx, client, crds[0])
		})
	}
	return group.Wait()
}

func (c *Cluster) inputs(topology configv1.TopologyMode) ([]*unstructured.Unstructured, error) {
	values := seedValues{URL: SeedURL, Release: ReleaseVersion, Topology: topology, ServerCA: c.ServerCA, IngressCA: c.IngressCA}
	var err error
	if values.ClientCert, values.ClientKey, err = c.CA.Issue(pki.CertOptions{CommonName: "system:kube-scheduler"}); err != nil {
		return nil, err
	}
	service := "scheduler." + OperandNamespace + ".svc"
	if values.ServingCert, values.ServingKey, err = c.CA.Issue(pki.CertOptions{CommonName: service, Hosts: []string{service}}); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	if err := seedTemplate.Execute(&text, values); err != nil {
		return nil, err
	}
	return decodeObjects(text.String())
}

// readObjects decodes the files that match pattern, in name order. It returns at least one object.
func readObjects(files fs.FS, pattern string, replacer *strings.Replacer) ([]*unstructured.Unstructured, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	var all []*unstructured.Unstructured
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		objects, err := decodeObjects(replacer.Replace(string(data)))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		all = append(all, objects...)
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("no manifest matches %s", pattern)
	}
	return all, nil
}
