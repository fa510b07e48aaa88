package lab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"

	"github.com/openshift/cluster-kube-scheduler-operator/manifests"
)

// ErrCannotReset says that a lab was changed in a way that only a new one undoes.
var ErrCannotReset = errors.New("the lab's namespaces, CRDs or admission rules have changed")

// lastingResources cannot be put back: nothing here finishes deleting a namespace, and the API server
// takes up a change to the others only after a while.
var lastingResources = []schema.GroupVersionResource{
	corev1.SchemeGroupVersion.WithResource("namespaces"),
	{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"},
	{Group: "admissionregistration.k8s.io", Version: "v1", Resource: "mutatingwebhookconfigurations"},
	{Group: "admissionregistration.k8s.io", Version: "v1", Resource: "validatingwebhookconfigurations"},
	{Group: "admissionregistration.k8s.io", Version: "v1", Resource: "validatingadmissionpolicies"},
}

// Reset makes the lab as StartControlPlane left it, at a small part of the cost. It kills the operators,
// deletes every object that is not the API server's own, seeds the lab again, and empties the audit log.
func (c *ControlPlane) Reset(ctx context.Context) error {
	lasting, err := c.lastingObjects(ctx)
	if err != nil {
		return err
	}
	if !slices.Equal(lasting, c.lasting) {
		return ErrCannotReset
	}
	if err := c.killOperators(); err != nil {
		return err
	}
	c.HoldToken(true)
	client, err := dynamic.NewForConfig(c.Config)
	if err != nil {
		return err
	}
	if err := c.deleteEverything(ctx, client); err != nil {
		return fmt.Errorf("emptying the lab: %w", err)
	}
	if err := c.seedInputs(ctx, client, c.topology); err != nil {
		return fmt.Errorf("seeding the lab: %w", err)
	}
	if err := c.Apply(ctx, manifests.FS, OperatorManifests); err != nil {
		return err
	}
	c.PinToken("")
	c.HoldToken(false)
	return os.Truncate(filepath.Join(c.Dir, auditLogFile), 0)
}

// lastingObjects returns the name and generation of each.
func (c *ControlPlane) lastingObjects(ctx context.Context) (objects []string, err error) {
	client, err := metadata.NewForConfig(c.Config)
	if err != nil {
		return nil, err
	}
	for _, resource := range lastingResources {
		list, err := client.Resource(resource).List(ctx, metav1.ListOptions{})
		if err != nil {
			return nil, fmt.Errorf("listing %s: %w", resource.Resource, err)
		}
		for _, object := range list.Items {
			objects = append(objects, fmt.Sprint(resource.Resource, "/", object.Name, " ", object.Generation))
		}
	}
	return objects, nil
}

func (c *ControlPlane) deleteEverything(ctx context.Context, client dynamic.Interface) error {
	// Most objects are events, and these go quicker all at once.
	for _, namespace := range []string{OperatorNamespace, OperandNamespace} {
		if err := c.Kube.CoreV1().Events(namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{}); err != nil {
			return err
		}
	}
	served, err := c.Kube.Discovery().ServerPreferredResources()
	if err != nil {
		return err
	}
	resources, err := discovery.GroupVersionResources(discovery.FilteredBy(discovery.SupportsAllVerbs{Verbs: []string{"list", "delete"}}, served))
	if err != nil {
		return err
	}
	for resource := range resources {
		if slices.Contains(lastingResources, resource) {
			continue
		}
		list, err := client.Resource(resource).List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		for _, object := range list.Items {
			if err := deleteUnlessBuiltIn(ctx, client.Resource(resource).Namespace(object.GetNamespace()), object); err != nil {
				return err
			}
		}
	}
	return nil
}

func deleteUnlessBuiltIn(ctx context.Context, client dynamic.ResourceInterface, object unstructured.Unstructured) error {
	if slices.ContainsFunc(object.GetManagedFields(), func(entry metav1.ManagedFieldsEntry) bool { return entry.Manager == "kube-apiserver" }) {
		return nil
	}
	var err error
	if len(object.GetFinalizers()) > 0 {
		_, err = client.Patch(ctx, object.GetName(), types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`), metav1.PatchOptions{})
	}
	if err == nil {
		err = client.Delete(ctx, object.GetName(), metav1.DeleteOptions{GracePeriodSeconds: new(int64(0)), PropagationPolicy: new(metav1.DeletePropagationBackground)})
	}
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
