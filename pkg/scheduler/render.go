// Package scheduler knows what is particular to kube-scheduler: its inputs, and how they render to the objects of a
// revision. Rendering uses no client and no clock, so the same Inputs always give the same bytes.
package scheduler

import (
	"errors"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Render returns what the sources and the next revision should hold. Each resource renders alone,
// and each error names the object and field at fault and says what to do.
func Render(in Inputs) revision.Snapshot {
	snapshot := revision.Snapshot{
		Objects: revision.Objects{}, Failed: map[revision.ID]error{}, Partial: map[revision.ID]error{}, Waiting: map[revision.ID]error{},
		NoTrial: Operand().TrialDisabled(in.Operator.Annotations), Settings: SettingTable{Now: in.Now, inputs: &in},
	}
	add := func(id revision.ID, content revision.Content, partErr, err error) {
		if err != nil {
			snapshot.Failed[id] = err
			return
		}
		snapshot.Objects[id] = content
		if partErr != nil {
			snapshot.Partial[id] = partErr
		}
	}
	for id, render := range map[revision.ID]func(Inputs) (revision.Content, error){
		Kubeconfig:           renderKubeconfig,
		CertSyncerKubeconfig: renderCertSyncerKubeconfig,
	} {
		content, err := render(in)
		add(id, content, nil, err)
	}
	config, partErr, err := renderConfig(in)
	add(Config, config, partErr, err)
	pod, overridesErr, err := renderPod(in)
	add(Pod, pod, overridesErr, err)

	// What could not be rendered is carried over, and so decides which hosts the scheduler dials.
	files := revision.Objects{}
	maps.Copy(files, in.Latest)
	maps.Copy(files, snapshot.Objects)
	bundle, ingressErr, err := renderCABundle(in, NeedsIngressCA(in.APIServer, files))
	add(CABundle, bundle, ingressErr, err)
	snapshot.Spare = SpareCAs(in.APIServer, files, in.Latest[CABundle])

	if in.PolicyErr != nil {
		snapshot.Failed[Policy] = in.PolicyErr
	} else if in.Policy != nil {
		snapshot.Objects[Policy] = revision.Content{Data: in.Policy.Data}
	}
	for _, input := range CopiedInputs() {
		copyInput(in, input, snapshot)
	}
	return snapshot
}

// copyInput puts an input's data into the snapshot, or else why it cannot be used.
func copyInput(in Inputs, input Input, snapshot revision.Snapshot) {
	id := input.Copy.ID
	content, exists := in.Copied[id]
	if !exists && !input.Awaited {
		return
	}
	var fault error
	if input.Check != nil {
		fault = input.Check(in, content)
	}
	switch {
	case fault == nil:
		snapshot.Objects[id] = content
	case input.Awaited:
		snapshot.Waiting[id] = fault
	default:
		snapshot.Failed[id] = fault
	}
}

// Faults returns what is wrong with the inputs, as TargetConfigControllerDegraded words it, or nil.
func Faults(in Inputs, snapshot revision.Snapshot) error {
	faults := []error{UnmetOptions(in)}
	for _, resource := range Resources() {
		if err := snapshot.Failed[resource.ID]; err != nil {
			faults = append(faults, fmt.Errorf("%s stays as it was: %w", resource.ID, err))
		}
		if err := snapshot.Partial[resource.ID]; err != nil {
			faults = append(faults, fmt.Errorf("a part of %s stays as it was: %w", resource.ID, err))
		}
	}
	return errors.Join(faults...)
}

// checkToken says why the sidecars could not log in with the token Secret as it is.
func checkToken(in Inputs, secret revision.Content) error {
	const advice = "if this lasts, check kube-controller-manager"
	switch {
	case secret.Data == nil:
		return errors.New("the Secret does not exist yet; if this lasts, see KubeControllerManagerStaticResourcesDegraded")
	case in.RecoveryAccount == nil:
		return fmt.Errorf("serviceaccount %s does not exist yet; if this lasts, see KubeControllerManagerStaticResourcesDegraded", RecoveryAccountName)
	case len(secret.Data[corev1.ServiceAccountTokenKey]) == 0:
		return errors.New("its token is not filled in yet; " + advice)
	case secret.Annotations[corev1.ServiceAccountUIDKey] != string(in.RecoveryAccount.UID):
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
