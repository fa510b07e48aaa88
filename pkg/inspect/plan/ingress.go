package plan

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/manifest"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/lookup"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// generatedIngressSecret is the Secret that the ingress operator makes when no other is named.
const generatedIngressSecret = "router-certs-default"

// ingressChanges returns the causes of a new default-ingress-cert, if the scheduler's bundle holds that.
func (o *overlay) ingressChanges(ctx context.Context, with evidence.Evidence, after evidence.Forecast) ([]revision.Cause, error) {
	counts := o.rules != evidence.OnlyNeeded || scheduler.NeedsIngressCA(with.Inputs.Object.APIServer, after.State.Newest())
	files := o
	if !counts {
		// Only the note below is wanted of it.
		files = newOverlay(o.cluster, o.preferred)
	}
	causes, err := files.newIngressCertificate(ctx)
	if len(causes) > 0 {
		o.note("a new ingress certificate also restarts kube-controller-manager, and may restart kube-apiserver; the exit code is only about the scheduler")
	}
	if !counts {
		return nil, nil
	}
	if len(causes) > 0 && o.rules == evidence.Stock {
		o.note("the stock operator makes two revisions for a new ingress certificate: one for its CA bundle, and one for the recovery token's ca.crt")
	}
	return causes, err
}

func (o *overlay) newIngressCertificate(ctx context.Context) ([]revision.Cause, error) {
	from, to, err := o.ingressSecretNames(ctx)
	if err != nil {
		return nil, err
	}
	refs := []lookup.Ref{scheduler.IngressSecretRef(to)}
	if err := o.checkNamespaceOf(scheduler.IngressSecretRef(cmp.Or(to, generatedIngressSecret))); err != nil {
		return nil, err
	}
	if to == "" {
		// Any of the namespace's Secrets may be the one.
		refs = append(refs, o.refsIn(refs[0].Namespace)...)
	}
	var causes []revision.Cause
	setsChain := false
	for _, ref := range refs {
		objects := o.objectsFor(ref)
		if objects == nil {
			continue
		}
		if err := o.use(ref, objects); err != nil {
			return nil, err
		}
		for _, object := range objects {
			chain := chainIn(object)
			setsChain = setsChain || chain != nil
			if deletes(object) || chain != nil && !o.Evidence.Ingress.IsPublished(chain) {
				causes = append(causes, revision.Cause{Object: ref.Short(), Field: "data[tls.crt]", Note: "is not what default-ingress-cert has"})
				break
			}
		}
	}
	isSameChain := setsChain && causes == nil
	if from != to && !isSameChain {
		renamed := revision.Cause{Object: scheduler.IngressControllerRef.Short(), Field: "spec.defaultCertificate", From: mask.Line(from, 253), To: mask.Line(to, 253)}
		causes = slices.Insert(causes, 0, renamed)
	}
	return causes, nil
}

// ingressSecretNames returns the Secret that the default IngressController names without the files and with
// them. A name is empty if it is unknown.
func (o *overlay) ingressSecretNames(ctx context.Context) (from, to string, err error) {
	ref := scheduler.IngressControllerRef
	objects := o.objectsFor(ref)
	if objects == nil && !slices.ContainsFunc(o.Files.Objects, mayBeIngressSecret) {
		return "", "", nil
	}
	// `oc adm inspect` does not collect it.
	live, _ := o.live(ctx, ref)
	if live != nil || !o.Evidence.Ingress.IsCustom() {
		from = secretNameIn(live)
	}
	if objects == nil {
		if live == nil {
			return "", "", nil
		}
		return from, from, nil
	}
	if err := o.use(ref, objects); err != nil {
		return "", "", err
	}
	states, err := o.applyInTurn(ref, objects, live)
	to = from
	for _, s := range states {
		if name := secretNameIn(s.object); name != from {
			to = name
		}
	}
	return from, to, err
}

func mayBeIngressSecret(object manifest.Object) bool {
	return object.Kind.Kind == "Secret" && (object.Namespace == "" || object.Namespace == scheduler.IngressSecretRef("").Namespace)
}

func secretNameIn(controller []byte) string {
	var c operatorv1.IngressController
	if json.Unmarshal(controller, &c) != nil || c.Spec.DefaultCertificate == nil {
		return generatedIngressSecret
	}
	return cmp.Or(c.Spec.DefaultCertificate.Name, generatedIngressSecret)
}

// chainIn returns the certificates that a file's Secret sets, or nil. A Secret that cannot be read gives text that is no chain.
func chainIn(object manifest.Object) []byte {
	var secret corev1.Secret
	if json.Unmarshal(object.JSON, &secret) != nil {
		return []byte("unreadable")
	}
	if chain, set := secret.StringData[corev1.TLSCertKey]; set {
		return []byte(chain)
	}
	return secret.Data[corev1.TLSCertKey]
}
