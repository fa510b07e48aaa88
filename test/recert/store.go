package recert

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer/protobuf"
	"k8s.io/client-go/kubernetes/scheme"
)

const (
	registry     = "/registry/"
	configMapsAt = registry + "configmaps/"
	secretsAt    = registry + "secrets/"
)

// edit returns what a place is to hold.
type edit func(place, content string) (string, error)

// store is every place that can be edited: the files, each value of a ConfigMap or Secret, and each custom resource.
type store struct {
	Cluster
	etcd *clientv3.Client
}

func openStore(cluster Cluster) (store, error) {
	etcd, err := clientv3.New(clientv3.Config{Endpoints: []string{cluster.EtcdURL}})
	return store{Cluster: cluster, etcd: etcd}, err
}

// rewrite applies an edit to every place that is not skipped, and writes those that it changes.
func (s store) rewrite(ctx context.Context, change edit) error {
	unlessSkipped := func(place, content string) (string, error) {
		if s.Skip != nil && s.Skip(place) {
			return content, nil
		}
		edited, err := change(place, content)
		if err != nil {
			return "", fmt.Errorf("editing %s: %w", place, err)
		}
		return edited, nil
	}
	for _, root := range s.Paths {
		if err := rewriteFiles(root, unlessSkipped); err != nil {
			return err
		}
	}
	return s.rewriteObjects(ctx, unlessSkipped)
}

func rewriteFiles(root string, change edit) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() {
			return err
		}
		content, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		edited, err := change(path, string(content))
		if err != nil || edited == string(content) {
			return err
		}
		return os.WriteFile(path, []byte(edited), 0o600)
	})
}

func (s store) rewriteObjects(ctx context.Context, change edit) error {
	all, err := s.etcd.Get(ctx, registry, clientv3.WithPrefix())
	if err != nil {
		return fmt.Errorf("reading etcd: %w", err)
	}
	for _, pair := range all.Kvs {
		key, edited := string(pair.Key), string(pair.Value)
		switch {
		case strings.HasPrefix(key, configMapsAt), strings.HasPrefix(key, secretsAt):
			edited, err = editData(key, pair.Value, change)
		case json.Valid(pair.Value):
			edited, err = change(key, edited)
		}
		if err == nil && edited != string(pair.Value) {
			_, err = s.etcd.Put(ctx, key, edited)
		}
		if err != nil {
			return fmt.Errorf("rewriting %s: %w", key, err)
		}
	}
	return nil
}

// editData edits each value of a ConfigMap or Secret, which the API server stores as protobuf.
func editData(key string, stored []byte, change edit) (string, error) {
	codec := protobuf.NewSerializer(scheme.Scheme, scheme.Scheme)
	object, err := runtime.Decode(codec, stored)
	if err != nil {
		return "", err
	}
	switch object := object.(type) {
	case *corev1.ConfigMap:
		err = editValues(key, object.Data, change)
	case *corev1.Secret:
		err = editValues(key, object.Data, change)
	}
	if err != nil {
		return "", err
	}
	var encoded bytes.Buffer
	err = codec.Encode(object, &encoded)
	return encoded.String(), err
}

func editValues[V string | []byte](key string, data map[string]V, change edit) error {
	for name, value := range data {
		edited, err := change(key+"/"+name, string(value))
		if err != nil {
			return err
		}
		data[name] = V(edited)
	}
	return nil
}

func (s store) deleteAll(ctx context.Context, resources []string) error {
	for _, resource := range resources {
		if _, err := s.etcd.Delete(ctx, registry+resource+"/", clientv3.WithPrefix()); err != nil {
			return fmt.Errorf("deleting the %s: %w", resource, err)
		}
	}
	return nil
}
