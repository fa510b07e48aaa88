// Package scheduler knows what is particular to kube-scheduler: its inputs, and how they render to the objects of a
// revision. Rendering uses no client and no clock, so the same Inputs always give the same bytes.
package scheduler

import (
	"errors"
	"fmt"
	"maps"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Inputs is everything that rendering depends on. An object that does not exist is nil, except for
// Operator, which is required. Rendering never modifies them.
type Inputs struct {
	Now          time.Time
	Release      Release
	FeatureGates map[string]bool
	// Rules are this operator's, unless a command answers for another.
	Rules Rules

	Operator       *operatorv1.KubeScheduler
	Infrastructure *configv1.Infrastructure
	Scheduler      *configv1.Scheduler
	APIServer      *configv1.APIServer

	ServerCA, IngressCA *corev1.ConfigMap
	// Policy is the ConfigMap that the Scheduler's spec.policy.name refers to.
	Policy *corev1.ConfigMap
	// PolicyErr says why that ConfigMap could not be read. Its last copy then stays.
	PolicyErr error
	// KubeconfigSource is read for its spelling alone, and only while kubeconfig-format is invalid.
	KubeconfigSource *corev1.ConfigMap

	ServingCert, RecoveryToken *corev1.Secret
	RecoveryAccount            *corev1.ServiceAccount
	NodeCert                   *corev1.Secret
	// NodeCertComing says that the operator is about to issue the NodeCert. Only a forecast may assume that.
	NodeCertComing bool
	// Redacted says that the Secrets come from a dump, so that a key cannot be checked against its certificate.
	Redacted bool

	// Latest is the newest copy of each resource. What an option has in force is read from it,
	// never from memory.
	Latest revision.Objects
	// Rejections are those on record.
	Rejections revision.Rejections
}

// Render returns what the sources and the next revision should hold. Each resource renders alone,
// and each error names the object and field at fault and says what to do.
func Render(in Inputs) revision.Snapshot {
	snapshot := revision.Snapshot{Objects: revision.Objects{}, Failed: map[revision.ID]error{}, Partial: map[revision.ID]error{}, Waiting: map[revision.ID]error{}}
	for id, render := range map[revision.ID]func(Inputs) (revision.Content, error){
		Pod:                  renderPod,
		Config:               renderConfig,
		Kubeconfig:           renderKubeconfig,
		CertSyncerKubeconfig: renderCertSyncerKubeconfig,
	} {
		if content, err := render(in); err != nil {
			snapshot.Failed[id] = err
		} else {
			snapshot.Objects[id] = content
		}
	}

	snapshot.NoTrial = options.RevisionTrial.In(in.Operator.Annotations) == options.Disabled
	bundle, ingressErr, err := renderCABundle(in, in.Rules == EveryCertificate || NeedsIngressCA(in.APIServer, filesToRun(in, snapshot)))
	if err != nil {
		snapshot.Failed[CABundle] = err
	} else {
		snapshot.Objects[CABundle] = bundle
	}
	if ingressErr != nil {
		snapshot.Partial[CABundle] = ingressErr
	}
	if in.PolicyErr != nil {
		snapshot.Failed[Policy] = in.PolicyErr
	} else if in.Policy != nil {
		snapshot.Objects[Policy] = revision.Content{Data: in.Policy.Data}
	}
	if in.ServingCert != nil {
		if err := checkServingCert(in); err != nil {
			snapshot.Failed[ServingCert] = err
		} else {
			snapshot.Objects[ServingCert] = revision.FromSecret(in.ServingCert)
		}
	}
	if err := checkToken(in.RecoveryToken, in.RecoveryAccount); err != nil {
		snapshot.Waiting[RecoveryToken] = err
	} else {
		snapshot.Objects[RecoveryToken] = revision.FromSecret(in.RecoveryToken)
	}
	return snapshot
}

// filesToRun returns the files that decide which hosts the scheduler dials. What could not be rendered,
// or was rejected, is carried over.
func filesToRun(in Inputs, snapshot revision.Snapshot) revision.Objects {
	files, rejected := revision.Objects{}, Resources().Matching(in.Rejections, snapshot.Objects)
	maps.Copy(files, in.Latest)
	for id, content := range snapshot.Objects {
		if snapshot.NoTrial || !rejected.Blames(id) {
			files[id] = content
		}
	}
	return files
}

// checkToken says why the sidecars could not log in with the token Secret as it is.
func checkToken(secret *corev1.Secret, account *corev1.ServiceAccount) error {
	const advice = "if this lasts, check kube-controller-manager"
	switch {
	case secret == nil:
		return errors.New("the Secret does not exist yet; if this lasts, see KubeControllerManagerStaticResourcesDegraded")
	case account == nil:
		return fmt.Errorf("serviceaccount %s does not exist yet; if this lasts, see KubeControllerManagerStaticResourcesDegraded", RecoveryAccountName)
	case len(secret.Data[corev1.ServiceAccountTokenKey]) == 0:
		return errors.New("its token is not filled in yet; " + advice)
	case secret.Annotations[corev1.ServiceAccountUIDKey] != string(account.UID):
		return fmt.Errorf("its token was not issued for the current serviceaccount %s; %s", RecoveryAccountName, advice)
	}
	return nil
}

// quote shows a user's value in a message: escaped, and cut short.
func quote(value string) string {
	const limit = 100
	value = mask.Secrets(value)
	if len(value) > limit {
		return fmt.Sprintf("%q...", value[:limit])
	}
	return fmt.Sprintf("%q", value)
}
