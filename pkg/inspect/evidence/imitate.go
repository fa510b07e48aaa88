package evidence

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	"k8s.io/utils/ptr"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// Rules says what an operator restarts the scheduler for. The commands need each kind, since they answer
// for whichever operator a cluster runs.
type Rules int

const (
	// OnlyNeeded is this operator's: the certificates that the scheduler and its sidecars verify with.
	OnlyNeeded Rules = iota
	// EveryCertificate is that of our release 0.2.0. The bundle always holds the ingress CA, and every
	// key of the token Secret counts.
	EveryCertificate
	// Stock is EveryCertificate for an operator that has no options and checks little. It rolls out a bad URL
	// or serving certificate, and drops overrides that it cannot read.
	Stock
)

// Resources returns what a revision holds under these rules.
func (r Rules) Resources() revision.Table {
	table := scheduler.Resources()
	if r != OnlyNeeded {
		for i := range table {
			table[i].OnlyKeys = nil
		}
	}
	return table
}

// RulesOf tells the rules of the operator that rendered some files, by the CA that the sidecars trust.
// known is false if the files do not show it. The rules are then those that make more revisions.
func RulesOf(files revision.Objects) (rules Rules, known bool) {
	kubeconfig := files[scheduler.CertSyncerKubeconfig].Data[scheduler.KubeconfigKey]
	if strings.Contains(kubeconfig, scheduler.CABundle.Name+"/"+scheduler.CABundleKey) {
		return OnlyNeeded, true
	}
	return EveryCertificate, strings.Contains(kubeconfig, scheduler.RecoveryToken.Name+"/ca.crt")
}

// Render renders with our templates what an operator under these rules would, and returns the faults
// that it would report.
func (r Rules) Render(in scheduler.Inputs) (snapshot revision.Snapshot, faults error) {
	asked := in
	in.APIServer = r.apiServer(in.APIServer)
	if r != OnlyNeeded {
		in.CustomConfig = nil
	}
	if r == Stock {
		in = withoutWhatStockPassesOver(in)
	}
	snapshot = scheduler.Render(in)
	if r == Stock {
		addWhatStockDoesNotCheck(asked, snapshot)
	}
	return snapshot, scheduler.Faults(in, snapshot)
}

// apiServer returns one from which our rendering gets the need for the ingress CA that these rules have.
func (r Rules) apiServer(asked *configv1.APIServer) *configv1.APIServer {
	if r == OnlyNeeded {
		return asked
	}
	// A named certificate without names may serve any host.
	always := ptr.Deref(asked, configv1.APIServer{})
	always.Spec.ServingCerts.NamedCertificates = []configv1.APIServerNamedServingCert{{}}
	return &always
}

func withoutWhatStockPassesOver(in scheduler.Inputs) scheduler.Inputs {
	in.Operator = in.Operator.DeepCopy()
	in.Operator.Annotations, in.Operator.Spec.UnsupportedConfigOverrides.Raw = nil, nil
	if in.Scheduler != nil && in.Release.IsKnownBefore("4.10") {
		// That kube-scheduler still takes a policy.
		in.Scheduler = in.Scheduler.DeepCopy()
		in.Scheduler.Spec.Policy.Name = ""
	}
	return in
}

func addWhatStockDoesNotCheck(in scheduler.Inputs, snapshot revision.Snapshot) {
	accept := func(id revision.ID, content revision.Content) {
		snapshot.Objects[id] = content
		delete(snapshot.Failed, id)
	}
	if pod, rendered := snapshot.Objects[scheduler.Pod]; rendered {
		accept(scheduler.Pod, scheduler.WithOverrides(pod, stockOverrides(in.Operator.Spec.UnsupportedConfigOverrides.Raw)))
	}
	if secret, exists := in.Copied[scheduler.ServingCert]; exists {
		accept(scheduler.ServingCert, secret)
	}
	if server := ptr.Deref(in.Infrastructure, configv1.Infrastructure{}).Status.APIServerInternalURL; server != "" && snapshot.Failed[scheduler.Kubeconfig] != nil {
		// Neither call can fail.
		sound, _ := scheduler.RenderKubeconfig(scheduler.LoopbackURL, options.JSON)
		quoted, _ := json.Marshal(server)
		kubeconfig := strings.Replace(sound, `"`+scheduler.LoopbackURL+`"`, string(quoted), 1)
		accept(scheduler.Kubeconfig, revision.Content{Data: map[string]string{scheduler.KubeconfigKey: kubeconfig}})
	}
}

// stockOverrides takes any text for a flag's name. Any other fault drops all flags.
func stockOverrides(raw []byte) (flags []string) {
	var overrides map[string]map[string]json.RawMessage
	if json.Unmarshal(raw, &overrides) != nil || len(overrides) != 1 {
		return nil
	}
	arguments := overrides["arguments"]
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		own, err := scheduler.FlagsOf(name, arguments[name])
		if err != nil {
			return nil
		}
		flags = append(flags, own...)
	}
	return flags
}
