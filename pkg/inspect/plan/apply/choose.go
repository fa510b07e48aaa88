package apply

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
)

// Flags are kubectl's, which say how the files are applied.
type Flags struct {
	// ServerSide is nil if the flag was not given.
	ServerSide     *bool
	FieldManager   string
	ForceConflicts bool
}

// Ways returns the ways in which an object may be applied, the likeliest first. own is the way that its file asks for.
func (f Flags) Ways(k *kind.Kind, own Way, live []byte) []Way {
	first, undecided := f.first(own), own.Verb == "" && f.ServerSide == nil
	metadata := MetadataOf(live)
	ownersUnknown := live != nil && len(metadata.ManagedFields) == 0
	if first.Verb == ServerSide && ownersUnknown {
		// Every changed field would be a conflict.
		first.Force = true
	}
	ways := []Way{first}
	if ownersUnknown && !k.IsBuiltIn() && (undecided || first.Verb == ServerSide) {
		ways = append(ways, Way{Verb: AsSoleOwner})
	}
	if !undecided {
		return ways
	}
	for _, entry := range metadata.ManagedFields {
		if appliesFiles(entry) && (f.FieldManager == "" || f.FieldManager == entry.Manager) {
			ways = append(ways, Way{Verb: ServerSide, Manager: entry.Manager, Force: true})
		}
	}
	// Argo CD reads its options from the live object too.
	if OfArgoCD(metadata.Annotations).Verb == Replace || wasReplacedByArgoCD(metadata) {
		ways = append(ways, Way{Verb: Replace})
	}
	return ways
}

// wasReplacedByArgoCD finds Replace=true on an Application. Argo CD's client-side apply would have left its annotation.
func wasReplacedByArgoCD(metadata metav1.ObjectMeta) bool {
	return metadata.Annotations[corev1.LastAppliedConfigAnnotation] == "" && slices.ContainsFunc(metadata.ManagedFields, func(entry metav1.ManagedFieldsEntry) bool {
		return entry.Operation == metav1.ManagedFieldsOperationUpdate && strings.HasPrefix(entry.Manager, "argocd")
	})
}

func (f Flags) first(own Way) Way {
	switch {
	case own.Verb == ServerSide:
		own.Manager = cmp.Or(f.FieldManager, own.Manager)
		return own
	case own.Verb != "":
		return own
	case ptr.Deref(f.ServerSide, false):
		return Way{Verb: ServerSide, Manager: cmp.Or(f.FieldManager, "kubectl"), Force: f.ForceConflicts}
	default:
		return Way{Verb: ClientSide}
	}
}

// notOfFiles matches the managers of the cluster's own operators, and the one in which kubectl keeps its annotation.
var notOfFiles = regexp.MustCompile(`^(cluster-.*-operator.*|cluster-bootstrap|(ingress|service-ca)-operator|kube-(scheduler|apiserver|controller-manager).*|kubectl-last-applied)$`)

func appliesFiles(entry metav1.ManagedFieldsEntry) bool {
	// Helm 3 patches, but like an apply it removes what its last release set.
	applies := entry.Operation == metav1.ManagedFieldsOperationApply || entry.Manager == helmManager
	return applies && entry.Subresource == "" && !notOfFiles.MatchString(entry.Manager)
}

// OfArgoCD returns the way that an object's sync options ask for, if any.
func OfArgoCD(annotations map[string]string) Way { return OfSyncOptions(annotations[syncOptionsKey]) }

// OfFlux is how a Flux Kustomization applies.
var OfFlux = Way{Verb: ServerSide, Manager: fluxManager, Force: true}

const syncOptionsKey = "argocd.argoproj.io/sync-options"

// OfSyncOptions takes Argo CD's options, with commas between them.
func OfSyncOptions(list string) Way {
	options := syncOptions(list)
	switch {
	case options.Has("Replace=true"):
		return Way{Verb: Replace}
	case options.Has("ServerSideApply=true"):
		return Way{Verb: ServerSide, Manager: "argocd-controller", Force: true}
	case options.Has("ServerSideApply=false"):
		return Way{Verb: ClientSide}
	default:
		return Way{}
	}
}

// IsNeverPruned reports whether an object tells Argo CD or Flux to leave it when its file goes.
func IsNeverPruned(annotations map[string]string) bool {
	return syncOptions(annotations[syncOptionsKey]).Has("Prune=false") || annotations["kustomize.toolkit.fluxcd.io/prune"] == "disabled"
}

func syncOptions(list string) sets.Set[string] {
	options := sets.New[string]()
	for option := range strings.SplitSeq(list, ",") {
		options.Insert(strings.TrimSpace(option))
	}
	return options
}
