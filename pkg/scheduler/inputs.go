package scheduler

import (
	"context"
	"fmt"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Inputs is everything that rendering depends on. An object that does not exist is nil, except for
// Operator, which is required. Rendering never modifies them.
type Inputs struct {
	Now          time.Time
	Release      Release
	FeatureGates map[string]bool

	Operator       *operatorv1.KubeScheduler
	Infrastructure *configv1.Infrastructure
	Scheduler      *configv1.Scheduler
	APIServer      *configv1.APIServer

	ServerCA, IngressCA *corev1.ConfigMap
	// CustomConfig holds the administrator's own KubeSchedulerConfiguration.
	CustomConfig *corev1.ConfigMap
	// CustomConfigErr says why that ConfigMap could not be read. It then counts as bad input.
	CustomConfigErr error
	// Policy is the ConfigMap that the Scheduler's spec.policy.name refers to.
	Policy *corev1.ConfigMap
	// PolicyErr says why that ConfigMap could not be read. Its last copy then stays.
	PolicyErr error
	// KubeconfigSource is read for its spelling alone, and only while kubeconfig-format is invalid.
	KubeconfigSource *corev1.ConfigMap

	// Copied holds the data of each input that has a Copy, and exists.
	Copied revision.Objects

	RecoveryAccount *corev1.ServiceAccount
	NodeCert        *corev1.Secret
	// NodeCertComing says that the operator is about to issue the NodeCert. Only a forecast may assume that.
	NodeCertComing bool
	// Redacted says that the Secrets come from a dump, so that a key cannot be checked against its certificate.
	Redacted bool
	// SecretsUnknown says that a command could read no Secret, and takes them to be as the latest revision has them.
	SecretsUnknown bool

	// Latest is the newest copy of each resource. What an option has in force is read from it,
	// never from memory.
	Latest revision.Objects
}

// Given returns the inputs with what the stored revisions add to them.
func (in Inputs) Given(stored revision.State) Inputs {
	in.Latest = stored.Newest()
	return in
}

// Collect reads the objects that rendering needs. The caller adds the time, the release, the feature
// gates and the stored revisions.
func Collect(ctx context.Context, source lookup.Source) (Inputs, error) {
	in := Inputs{Copied: revision.Objects{}}
	for _, input := range InputTable {
		read := input.read
		if input.Copy != nil {
			read = asCopyOf(input.Copy.ID)
		}
		if err := read(ctx, source, input.Ref, &in); err != nil {
			return Inputs{}, err
		}
	}
	if in.Operator == nil {
		return Inputs{}, fmt.Errorf("%s does not exist", KubeSchedulerRef)
	}
	// No ConfigMap can have an invalid name. And a policy that cannot be read must not hold up the rest.
	if in.Scheduler != nil && len(validation.IsDNS1123Subdomain(in.Scheduler.Spec.Policy.Name)) == 0 {
		in.Policy, in.PolicyErr = lookup.Get[corev1.ConfigMap](ctx, source, PolicyRef(in.Scheduler.Spec.Policy.Name))
	}
	return in, nil
}

// readFunc reads one object into the Inputs. One that does not exist is no error.
type readFunc func(context.Context, lookup.Source, lookup.Ref, *Inputs) error

// into reads an object into the field that a function picks.
func into[T any, P lookup.Object[T]](field func(*Inputs) **T) readFunc {
	return func(ctx context.Context, source lookup.Source, ref lookup.Ref, in *Inputs) (err error) {
		*field(in), err = lookup.Get[T, P](ctx, source, ref)
		return err
	}
}

// readCustomConfig lets an optional input that cannot be read hold up nothing else.
func readCustomConfig(ctx context.Context, source lookup.Source, ref lookup.Ref, in *Inputs) error {
	in.CustomConfig, in.CustomConfigErr = lookup.Get[corev1.ConfigMap](ctx, source, ref)
	return nil
}

// asCopyOf reads a ConfigMap or a Secret into Inputs.Copied.
func asCopyOf(id revision.ID) readFunc {
	return func(ctx context.Context, source lookup.Source, ref lookup.Ref, in *Inputs) error {
		if id.Kind == revision.Secret {
			secret, err := lookup.Get[corev1.Secret](ctx, source, ref)
			if secret != nil {
				in.Copied[id] = revision.FromSecret(secret)
			}
			return err
		}
		configMap, err := lookup.Get[corev1.ConfigMap](ctx, source, ref)
		if configMap != nil {
			in.Copied[id] = revision.Content{Data: configMap.Data}
		}
		return err
	}
}
