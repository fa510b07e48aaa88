package trial

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	cliflag "k8s.io/component-base/cli/flag"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"
	"k8s.io/utils/ptr"
	kjson "sigs.k8s.io/json"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/placeholder"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

var (
	configPath = scheduler.ResourceDir + "/" + scheduler.Config.Path(scheduler.ConfigKey)
	// certSecrets are the Secrets in scheduler.CertDir.
	certSecrets = []string{scheduler.ClientCertName, scheduler.NodeCertName}
)

// setup is a revision's content as one node would run it.
type setup struct {
	pod    corev1.Pod
	config schedulerv1.KubeSchedulerConfiguration
	// files holds what is in scheduler.ResourceDir, by path, but for the pod's own ConfigMap.
	files map[string]string
	// readyWithin is how long its trial has to be ready.
	readyWithin time.Duration
}

func readSetup(objects revision.Objects, number int32, node string) (setup, error) {
	if missing := scheduler.Resources().Missing(objects); len(missing) > 0 {
		return setup{}, fmt.Errorf("%s is missing", missing[0])
	}
	s, fill := setup{files: map[string]string{}}, placeholder.For(strconv.Itoa(int(number)), node).Fill
	for id, content := range objects {
		for key, value := range content.Data {
			if id != scheduler.Pod {
				s.files[id.Path(key)] = fill(value)
			}
		}
	}
	// The parser's errors may quote the text.
	if yaml.Unmarshal([]byte(fill(objects[scheduler.Pod].Data[scheduler.PodKey])), &s.pod) != nil || len(s.pod.Spec.Containers) == 0 {
		return setup{}, errors.New("its pod does not parse")
	}
	// JSON may hold characters that YAML refuses, so it is not read as that.
	config, _ := utilyaml.ToJSON([]byte(s.files[scheduler.Config.Path(scheduler.ConfigKey)]))
	if unknown, err := kjson.UnmarshalStrict(config, &s.config); err != nil || len(unknown) > 0 || s.config.Kind == "" {
		return setup{}, errors.New("its configuration does not parse")
	}
	return s, nil
}

func (s setup) container() corev1.Container { return s.pod.Spec.Containers[0] }

// settings are those that a trial has to alter, and so cannot test.
type settings struct {
	configPath string
	securePort int
	lease      lease
}

// lease is what a scheduler competes for.
type lease struct {
	// needed is false for a scheduler that binds pods without asking.
	needed          bool
	namespace, name string
	renewDeadline   time.Duration
}

func (l lease) String() string { return mask.Line(l.namespace+"/"+l.name, 200) }

// settings works out what kube-scheduler would: flags win over the configuration, and that over the
// defaults. ok is false if the flags do not parse, which the scheduler explains better itself.
func (s setup) settings() (result settings, ok bool) {
	election, l := s.config.LeaderElection, &result.lease
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags, flags.Usage = true, func() {}
	flags.SetNormalizeFunc(cliflag.WordSepNormalizeFunc)
	flags.StringVar(&result.configPath, "config", "", "")
	flags.IntVar(&result.securePort, "secure-port", 10259, "")
	flags.BoolVar(&l.needed, "leader-elect", ptr.Deref(election.LeaderElect, true), "")
	flags.StringVar(&l.namespace, "leader-elect-resource-namespace", cmp.Or(election.ResourceNamespace, metav1.NamespaceSystem), "")
	flags.StringVar(&l.name, "leader-elect-resource-name", cmp.Or(election.ResourceName, leaseName), "")
	flags.DurationVar(&l.renewDeadline, "leader-elect-renew-deadline", cmp.Or(election.RenewDeadline.Duration, 10*time.Second), "")
	err := flags.Parse(s.container().Args)
	return result, err == nil
}

// namesRecoveryToken finds an override that makes the scheduler log in as the sidecars do. Otherwise a trial
// has no use for that token, which is cluster-admin.
func (s setup) namesRecoveryToken() bool {
	return slices.ContainsFunc(s.container().Args, func(arg string) bool {
		return strings.Contains(arg, scheduler.RecoveryToken.Name) || strings.Contains(arg, scheduler.CertSyncerKubeconfig.Name)
	})
}

// needsHost names what the scheduler reads that only a node has, or returns "".
func (s setup) needsHost() string {
	if settings, ok := s.settings(); ok && settings.configPath != configPath {
		return "an override replaces the configuration file, and only the nodes have that file"
	}
	for _, arg := range s.container().Args {
		for _, path := range strings.Split(arg, scheduler.CertDir+"/")[1:] {
			if !slices.ContainsFunc(certSecrets, func(name string) bool { return strings.HasPrefix(path, "secrets/"+name+"/") }) {
				flag, _, _ := strings.Cut(arg, "=")
				return mask.Line(flag, 100) + " names a file that only the nodes have"
			}
		}
	}
	return ""
}
