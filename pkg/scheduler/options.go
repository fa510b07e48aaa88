package scheduler

import (
	"errors"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
)

// RecoveryCondition reports on the client-cert-recovery option, and exists only while that is on.
// Its name has no suffix that folds into the ClusterOperator.
const RecoveryCondition = "ClientCertRecovery"

// OptionsInForce returns what each option amounts to now, which may not be what its annotation asks
// for. Of the inputs it needs only Operator, Latest and KubeconfigSource.
func OptionsInForce(in Inputs) map[options.Name]options.Value {
	inForce := map[options.Name]options.Value{
		options.KubeconfigFormat:   kubeconfigFormat(in),
		options.APIEndpoint:        endpointInForce(in),
		options.NodeServingCert:    options.Disabled,
		options.ClientCertRecovery: options.Disabled,
		options.RevisionTrial:      options.Enabled,
	}
	if Operand().TrialDisabled(in.Operator.Annotations) {
		inForce[options.RevisionTrial] = options.Disabled
	}
	if UsesNodeCert(in.Latest[Pod]) {
		inForce[options.NodeServingCert] = options.Enabled
	}
	if conditions := in.Operator.Status.Conditions; RecoveryIsOn(in.Operator.Annotations, conditions) && recoveryReports(conditions) {
		inForce[options.ClientCertRecovery] = options.CSR
	}
	return inForce
}

// RecoveryIsOn reads the client-cert-recovery option. While that is invalid it stays as it was.
func RecoveryIsOn(annotations map[string]string, conditions []operatorv1.OperatorCondition) bool {
	value := options.ClientCertRecovery.In(annotations)
	if value == options.Invalid {
		return recoveryReports(conditions)
	}
	return value == options.CSR
}

func recoveryReports(conditions []operatorv1.OperatorCondition) bool {
	return v1helpers.FindOperatorCondition(conditions, RecoveryCondition) != nil
}

func endpointInForce(in Inputs) options.Value {
	return EndpointOf(in.Latest[Kubeconfig].Data[KubeconfigKey])
}

// decideEndpoint needs an Infrastructure.
func decideEndpoint(in Inputs) (options.Value, error) {
	return nextEndpoint(endpointInForce(in), options.APIEndpoint.In(in.Operator.Annotations), in.Infrastructure.Status.ControlPlaneTopology)
}

// UnmetOptions says which options are not as their annotations ask, and why.
func UnmetOptions(in Inputs) error {
	var refusal error
	if in.Infrastructure != nil {
		_, refusal = decideEndpoint(in)
	}
	_, lack := servesNodeCert(in)
	return errors.Join(options.Validate(in.Operator.Annotations), refusal, lack)
}
