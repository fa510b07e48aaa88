// Package revision describes a static pod's revisions as values: their objects and names, how two of them
// differ, and the record of why one was made. Decide says whether another is needed. The package makes no
// request and reads no clock, so a controller and a command that explains it reach the same decision.
package revision

import (
	"slices"
	"strings"
	"unique"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic"
)

// Kind is the kind of a revisioned object, spelt as in a revision's reason.
type Kind string

// The kinds that a revision holds.
const (
	ConfigMap Kind = "configmap"
	Secret    Kind = "secret"
)

// NodeKind is the kind by which a record names a node that the revision was made to repair.
const NodeKind Kind = "node"

// ID names a revisioned resource by its source, the object without a revision suffix.
type ID struct {
	Kind Kind
	Name string
}

// String returns the form used in reasons and differences, such as "configmap/config".
func (id ID) String() string { return string(id.Kind) + "/" + id.Name }

// ParseID is the reverse of String.
func ParseID(name string) ID {
	kind, rest, found := strings.Cut(name, "/")
	if !found {
		return ID{Name: name}
	}
	return ID{Kind(kind), rest}
}

// Resource is one row of a Table.
type Resource struct {
	ID
	// Optional says that a revision is complete without this resource.
	Optional bool
	// Rules says how to compare each key. A key that is not listed is compared by bytes.
	Rules map[string]semantic.Rule
	// OnlyKeys, if set, lists the keys that the operand reads. The others are copied too, but a change
	// to them needs no revision.
	OnlyKeys []string
	// Plain lists the keys without a rule whose values may be shown. In any other such key, anything
	// may be a credential.
	Plain []string
	// ReportedKey, if set, is a key whose file the pod's first init container copies into its termination
	// message. That shows what each node started with. Only one resource may have it, and only a ConfigMap.
	ReportedKey string
	// Needs, if set, returns the optional resources that this content cannot run without.
	Needs func(Content) []ID
}

// Counts reports whether a change to the key needs a revision. The empty key stands for the whole resource.
func (r Resource) Counts(key string) bool {
	return key == "" || r.OnlyKeys == nil || slices.Contains(r.OnlyKeys, key)
}

// Table lists what a revision holds. library-go requires the pod's ConfigMap to come first.
type Table []Resource

// Named returns the resource of a name such as "configmap/config".
func (t Table) Named(name string) (Resource, bool) {
	at := slices.IndexFunc(t, func(r Resource) bool { return r.String() == name })
	if at < 0 {
		return Resource{}, false
	}
	return t[at], true
}

// Content is what a source or a copy holds. Only Data has meaning, since the installer writes
// nothing else to a node.
type Content struct {
	Data        map[string]string
	Labels      map[string]string
	Annotations map[string]string
	// Type is empty for a ConfigMap.
	Type corev1.SecretType
}

// Objects is the content of one revision, or of the sources.
type Objects map[ID]Content

// FromConfigMap returns the content of a ConfigMap. It shares the object's maps.
func FromConfigMap(cm *corev1.ConfigMap) Content {
	return Content{Data: cm.Data, Labels: cm.Labels, Annotations: cm.Annotations}
}

// FromSecret returns the content of a Secret. It shares the object's labels and annotations.
func FromSecret(secret *corev1.Secret) Content {
	data := make(map[string]string, len(secret.Data))
	for key, value := range secret.Data {
		// Most copies repeat the values of the one before.
		data[key] = unique.Make(string(value)).Value()
	}
	return Content{Data: data, Labels: secret.Labels, Annotations: secret.Annotations, Type: secret.Type}
}
