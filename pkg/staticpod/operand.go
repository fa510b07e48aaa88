// Package staticpod describes a static pod that an operator manages through revisions, and reads what a
// kubelet reports about it. The packages below it make, roll out and install the revisions of any Operand.
//
// Taking a revision back needs the API server, so they cannot serve kube-apiserver or etcd.
package staticpod

import (
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

const (
	// OperatorName is the name of every operator's resource.
	OperatorName = "cluster"
	// PodKey holds the manifest in an operand's first resource.
	PodKey = "pod.yaml"
	// RevisionLabel says which revision a static pod runs. Its value in the manifest must be "REVISION".
	RevisionLabel = "revision"
	// TrialOption is the annotation, after the operand's prefix, that switches the trial and the installer's watch off.
	TrialOption = "revision-trial"
)

// Operand is a static pod, and what its revisions hold.
type Operand struct {
	// Name starts the names of its field managers and its annotations.
	Name string
	// Namespace holds its revisions and its mirror pods.
	Namespace string
	// PodName is the name in its manifest.
	PodName string
	// Container is the one that does its work. The others are sidecars.
	Container string
	// Operator is the kind of its operator's resource, which is cluster-scoped and has the spec and status
	// of library-go's static pod operators.
	Operator schema.GroupVersionKind
	// Resources starts with the ConfigMap that has the PodKey.
	Resources revision.Table
	// Trial may be nil. Every change is then published, and only the installer's watch protects a node.
	Trial Trial
	// HistoryCommand, if set, lists what each revision changed. The message of a failure recommends it.
	HistoryCommand string
}

// MirrorPodName returns the name under which the API shows a node's static pod.
func (o Operand) MirrorPodName(node string) string { return o.PodName + "-" + node }

// TrialDisabled reports whether the annotations of the operator's resource switch the trial and the watch off.
func (o Operand) TrialDisabled(annotations map[string]string) bool {
	return strings.EqualFold(annotations[revision.Annotation(o.Name, TrialOption)], "disabled")
}

// FailureAnnotation returns the annotation of a revision's status object that holds its revision.Failure.
func (o Operand) FailureAnnotation() string { return revision.FailureAnnotation(o.Name) }
