package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/apply"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/finder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitops"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/kind"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

const kustomizeGroup = "kustomize.config.k8s.io"

var (
	errEncrypted      = errors.New("it is encrypted, so its content cannot be known; plan the output of `sops --decrypt`")
	errWrappedPointer = errors.New("it holds an Application or its like, which plan cannot resolve; plan the folders that this deploys")
	errPartial        = fmt.Errorf("it is past the limit of %d MiB of compressed text, or of %d references",
		parse.MaxObjectBytes>>20, finder.MaxReferences)
)

func (m *meaning) refuse(why error) { m.faults = append(m.faults, fault{error: why}) }

// addTopObject takes a document that is an object.
func (m *meaning) addTopObject(object *unstructured.Unstructured) {
	annotations := object.GetAnnotations()
	m.isPolicy, m.isHook, m.origin = isPolicy(object.GroupVersionKind()), isHook(annotations), gitops.OriginOf(object)
	m.identity = identity{object.GetKind(), object.GetNamespace(), object.GetName()}
	if isEncrypted(object) && finder.Literal(m.kind) == "" {
		m.identity = identity{kind: "(encrypted)"}
		m.refuse(errEncrypted)
		return
	}
	m.addObject(object, Object{Way: apply.OfArgoCD(annotations), outlives: apply.IsNeverPruned(annotations)})
}

// isHook reports whether Argo CD or Helm runs an object again at each sync.
func isHook(annotations map[string]string) bool {
	for hook := range strings.SplitSeq(annotations["argocd.argoproj.io/hook"]+","+annotations["helm.sh/hook"], ",") {
		if strings.HasSuffix(strings.TrimSpace(hook), "Sync") || strings.Contains(hook, "-upgrade") || strings.Contains(hook, "-install") {
			return true
		}
	}
	return false
}

// addObject takes an object of a file or of a policy. found has what is known of it from outside.
func (m *meaning) addObject(object *unstructured.Unstructured, found Object) {
	gvk, namespace, name := object.GroupVersionKind(), finder.Literal(object.GetNamespace()), finder.Literal(object.GetName())
	if name != "" {
		if err := kind.CheckSpelling(gvk, namespace, name); err != nil {
			m.faults = append(m.faults, fault{error: err, outlives: true})
			return
		}
	}
	m.checkReach(gvk.Kind, namespace, name, found)
	if isPolicy(gvk) {
		m.addPolicy(object, found, "")
		return
	} else if gvk.Group == kustomizeGroup {
		m.readsFiles = true
		m.refuse(errors.New("it is a kustomization; give its folder with -k"))
		return
	}
	m.addTargets(object)
	wrapper := mask.Line(gvk.Kind, 60)
	m.addFindings(finder.Below(object.Object), Object{outlives: found.outlives, Unresolved: fmt.Errorf(
		"it is inside a %s, which plan cannot resolve; plan the object that results, or --exclude this file", wrapper)})
	if made, makesOne := finder.MadeSecret(object.Object); makesOne {
		m.addFindings(finder.Findings{References: []finder.Reference{made}}, Object{outlives: found.outlives, Unresolved: fmt.Errorf(
			"a controller writes it from this %s, so its content is unknown; if it has not changed, pass --base or --delete", wrapper)})
	}

	k := kind.Of(gvk.GroupKind())
	if k == nil || !k.MayMatter(namespace, name) {
		return
	}
	found.Kind, found.Namespace, found.Name = k, namespace, name
	found.Unresolved = cmp.Or(found.Unresolved, whyUnresolved(object))
	if found.Unresolved == nil {
		// It was parsed from JSON.
		found.JSON, _ = object.MarshalJSON()
		m.objects = append(m.objects, found)
	} else if k.IsSingleton() || namespace != "" || name != "" {
		// With neither, every ConfigMap of every template would count.
		m.objects = append(m.objects, found)
	} else if errors.Is(found.Unresolved, errEncrypted) {
		m.refuse(errEncrypted)
	}
}

func (m *meaning) addTargets(object *unstructured.Unstructured) {
	targets, err := gitops.TargetsOf(object)
	if err != nil {
		m.refuse(err)
		return
	}
	m.targets = append(m.targets, targets...)
}

// addFindings adds an object like found for each reference that may matter.
func (m *meaning) addFindings(findings finder.Findings, found Object) {
	for _, r := range findings.References {
		m.checkReach(r.Kind.Kind, r.Namespace, r.Name, found)
		if r.Kind.MayMatter(r.Namespace, r.Name) {
			found.Kind, found.Namespace, found.Name = r.Kind, r.Namespace, r.Name
			m.objects = append(m.objects, found)
		}
	}
	for _, holder := range findings.Deleted {
		m.checkReach(holder.Kind, holder.Namespace, holder.Name, Object{Way: apply.Way{Verb: apply.MustNotHave}})
	}
	for _, pointer := range findings.Pointers {
		m.addTargets(parse.Object(pointer))
	}
	if len(findings.Pointers) > 0 {
		m.refuse(errWrappedPointer)
	}
	if findings.IsPartial {
		m.refuse(errPartial)
	}
}

func isEncrypted(object *unstructured.Unstructured) bool {
	_, hasMAC, _ := unstructured.NestedFieldNoCopy(object.Object, "sops", "mac")
	return hasMAC
}

// whyUnresolved returns nil for an object that can be applied as it is.
func whyUnresolved(object *unstructured.Unstructured) error {
	if object.GetName() == "" {
		return errors.New("it has no name")
	}
	if parse.IsDeeperThan(object.Object, yamltext.MaxDepth) {
		return fmt.Errorf("it is %w", yamltext.ErrTooDeep)
	}
	isTemplate, hasCiphertext := finder.IsVariable(object.GetName()+object.GetNamespace()), isEncrypted(object)
	for key, value := range object.Object {
		if key != "metadata" {
			parse.EachString(value, func(text string) {
				isTemplate = isTemplate || finder.IsVariable(text)
				hasCiphertext = hasCiphertext || strings.HasPrefix(text, finder.Encrypted)
			})
		}
	}
	if hasCiphertext {
		return errEncrypted
	} else if isTemplate {
		return errTemplate
	}
	return nil
}
