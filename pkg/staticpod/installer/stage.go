package installer

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/placeholder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// request names objects of one kind to stage.
type request struct {
	kind               revision.Kind
	required, optional []string
}

// stage writes the revision's files and the certificates, as library-go's installer would, and
// returns the revision's manifests. The kubelet sees none of it yet.
func (in *installation) stage(ctx context.Context) (manifests, error) {
	f := in.flags
	pod := revision.ID{Kind: revision.ConfigMap, Name: f.PodConfigMapNamePrefix}
	copyName := func(id revision.ID) string { return id.CopyName(in.revision) }
	copies, err := in.fetch(ctx, copyName,
		request{revision.Secret, f.SecretNamePrefixes, f.OptionalSecretNamePrefixes},
		request{revision.ConfigMap, f.ConfigMapNamePrefixes, f.OptionalConfigMapNamePrefixes})
	if err != nil {
		return manifests{}, err
	}
	pods := copies
	if _, fetched := pods[pod]; !fetched {
		pods, err = in.fetch(ctx, copyName, request{kind: pod.Kind, required: []string{pod.Name}})
		if err != nil {
			return manifests{}, err
		}
	}
	staged, err := in.manifestsOf(pods[pod])
	if err != nil {
		return manifests{}, fmt.Errorf("configmap/%s: %w", copyName(pod), err)
	}

	// The lock keeps a superseded installer out of the staging folders, and from writing old certificates.
	return staged, in.whileTarget(ctx, "stage", func(ctx context.Context) error {
		if err := writeObjects(in.revisionDir(in.revision), copies); err != nil {
			return err
		}
		if err := in.stageCertificates(ctx); err != nil {
			return err
		}
		return writeManifests(in.revisionDir(in.revision), staged.files)
	})
}

func (in *installation) stageCertificates(ctx context.Context) error {
	f := in.flags
	if f.CertDir == "" {
		return nil
	}
	certificates, err := in.fetch(ctx, func(id revision.ID) string { return id.Name },
		request{revision.Secret, f.CertSecretNames, f.OptionalCertSecretNamePrefixes},
		request{revision.ConfigMap, f.CertConfigMapNamePrefixes, f.OptionalCertConfigMapNamePrefixes})
	if err != nil {
		return err
	}
	return writeObjects(f.CertDir, certificates)
}

// fetch reads objects from the API server, and replaces the placeholders in their values.
func (in *installation) fetch(ctx context.Context, nameOf func(revision.ID) string, requests ...request) (revision.Objects, error) {
	objects := revision.Objects{}
	for _, r := range requests {
		for _, source := range slices.Concat(r.required, r.optional) {
			id := revision.ID{Kind: r.kind, Name: source}
			content, err := in.get(ctx, r.kind, nameOf(id))
			if apierrors.IsNotFound(err) && slices.Contains(r.optional, source) {
				continue
			} else if err != nil {
				return nil, fmt.Errorf("reading %s/%s: %w", r.kind, nameOf(id), err)
			}
			for key, value := range content.Data {
				content.Data[key] = placeholder.For(in.flags.Revision, in.flags.NodeName).Fill(value)
			}
			objects[id] = content
		}
	}
	return objects, nil
}

func (in *installation) get(ctx context.Context, kind revision.Kind, name string) (content revision.Content, err error) {
	err = in.watcher.RetryTransient(ctx, func() (err error) {
		content, err = getObject(ctx, in.flags.KubeClient.CoreV1(), in.flags.Namespace, kind, name)
		return err
	})
	return content, err
}

func getObject(ctx context.Context, core corev1client.CoreV1Interface, namespace string, kind revision.Kind, name string) (revision.Content, error) {
	if kind == revision.Secret {
		secret, err := core.Secrets(namespace).Get(ctx, name, metav1.GetOptions{})
		return revision.FromSecret(secret), err
	}
	cm, err := core.ConfigMaps(namespace).Get(ctx, name, metav1.GetOptions{})
	return revision.FromConfigMap(cm), err
}

// manifestsOf reads the pod's ConfigMap. Besides pod.yaml, each key that ends in -pod.yaml is a static pod.
func (in *installation) manifestsOf(content revision.Content) (manifests, error) {
	if _, ok := content.Data[staticpod.PodKey]; !ok {
		return manifests{}, fmt.Errorf("it has no key %s", staticpod.PodKey)
	}
	all := manifests{files: map[string][]byte{}}
	for key, value := range content.Data {
		if key != staticpod.PodKey && !strings.HasSuffix(key, "-pod.yaml") {
			continue
		}
		pod, err := decodePod([]byte(value))
		if err != nil {
			return manifests{}, fmt.Errorf("%s: %w", key, err)
		}
		m := encodeManifest(pod)
		if key == staticpod.PodKey {
			// Without it the watch would never see the operand start.
			if !slices.ContainsFunc(pod.Spec.Containers, func(c corev1.Container) bool { return c.Name == in.operand.Container }) {
				return manifests{}, fmt.Errorf("%s has no container named %q", key, in.operand.Container)
			}
			key, all.main = in.manifestName(), m
		}
		all.files[key] = m.content
	}
	return all, nil
}

// writeObjects gives each object a folder below root. cert-syncer and the operand may be using
// that folder, so it is filled elsewhere and then exchanged.
func writeObjects(root string, objects revision.Objects) error {
	staging := filepath.Join(root, "staging", "installer")
	if err := os.RemoveAll(staging); err != nil {
		return err
	}
	for id, content := range objects {
		folder := id.Folder()
		if err := replaceFolder(filepath.Join(root, folder), filepath.Join(staging, folder), content.Data, func(name string) fs.FileMode {
			return fileMode(id.Kind, name)
		}); err != nil {
			return fmt.Errorf("writing %s: %w", id, err)
		}
	}
	return nil
}

func fileMode(kind revision.Kind, name string) fs.FileMode {
	switch {
	case !strings.HasSuffix(name, ".sh"):
		return 0o600
	case kind == revision.Secret:
		return 0o700
	default:
		return 0o755
	}
}
