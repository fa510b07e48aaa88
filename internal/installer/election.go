package installer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/pflag"
	authorizationv1 "k8s.io/api/authorization/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apiserver/pkg/authentication/user"
	cliflag "k8s.io/component-base/cli/flag"
	componentconfig "k8s.io/component-base/config/v1alpha1"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// election is the Lease that a scheduler competes for.
type election struct {
	// enabled is false for a scheduler that binds pods without asking.
	enabled         bool
	namespace, name string
	// hasty says that the scheduler would give up its Lease before it could renew it.
	hasty bool
}

// minRenewDeadline is far below any deadline that is meant. A shorter one is a slip, such as 107ms for 107s.
const minRenewDeadline = time.Second

func (e election) String() string { return mask.Line(e.namespace+"/"+e.name, 200) }

// flags make a scheduler join this election, whatever its earlier flags and its configuration say.
func (e election) flags() []string {
	return []string{"--leader-elect=true", "--leader-elect-resource-namespace=" + e.namespace, "--leader-elect-resource-name=" + e.name}
}

// electionOf works out what kube-scheduler would: flags win over the configuration file, and that
// over the defaults.
func electionOf(pod *corev1.Pod) (election, error) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.SetNormalizeFunc(cliflag.WordSepNormalizeFunc)
	configPath := flags.String("config", "", "")
	enabled := flags.Bool("leader-elect", true, "")
	namespace := flags.String("leader-elect-resource-namespace", "", "")
	name := flags.String("leader-elect-resource-name", "", "")
	renewDeadline := flags.Duration("leader-elect-renew-deadline", minRenewDeadline, "")
	if flags.Parse(pod.Spec.Containers[0].Args) != nil {
		return election{}, errors.New("its flags do not parse")
	}

	var config struct {
		LeaderElection componentconfig.LeaderElectionConfiguration `json:"leaderElection"`
	}
	if *configPath != "" {
		content, err := readMounted(pod, *configPath)
		if err != nil {
			return election{}, err
		}
		if yaml.Unmarshal(content, &config) != nil {
			return election{}, errors.New("its configuration file does not parse")
		}
	}
	configured := config.LeaderElection
	if !flags.Changed("leader-elect") && configured.LeaderElect != nil {
		enabled = configured.LeaderElect
	}
	return election{
		enabled:   *enabled,
		namespace: cmp.Or(*namespace, configured.ResourceNamespace, metav1.NamespaceSystem),
		name:      cmp.Or(*name, configured.ResourceName, "kube-scheduler"),
		hasty:     *renewDeadline < minRenewDeadline,
	}, nil
}

// readMounted reads a file that the scheduler's container sees at path. The installer sees the
// host's /etc/kubernetes under the same name.
func readMounted(pod *corev1.Pod, path string) ([]byte, error) {
	for _, mount := range pod.Spec.Containers[0].VolumeMounts {
		rest, inside := strings.CutPrefix(filepath.Clean(path), mount.MountPath+"/")
		for _, volume := range pod.Spec.Volumes {
			if inside && volume.Name == mount.Name && volume.HostPath != nil {
				return os.ReadFile(filepath.Join(volume.HostPath.Path, rest))
			}
		}
	}
	return nil, errors.New("its configuration file is not on the host")
}

// awaitLeader reports whether someone holds the Lease. A trial would take a free Lease at once. It takes
// a held one only after that has gone unrenewed for 137 s.
func (in *installation) awaitLeader(ctx context.Context, e election) (bool, error) {
	for start := time.Now(); ; {
		var lease *coordinationv1.Lease
		err := persist(ctx, func() (err error) {
			lease, err = in.flags.KubeClient.CoordinationV1().Leases(e.namespace).Get(ctx, e.name, metav1.GetOptions{})
			return err
		})
		switch {
		case err != nil && !apierrors.IsNotFound(err):
			return false, fmt.Errorf("reading Lease %s: %w", e, err)
		case err == nil && lease.Spec.HolderIdentity != nil && *lease.Spec.HolderIdentity != "":
			return true, nil
		case time.Since(start) > in.limits.leader:
			return false, nil
		}
		if err := pause(ctx, start); err != nil {
			return false, err
		}
	}
}

// whyCannotLead checks what no trial shows: a scheduler is ready even if it can never get or keep its Lease.
// It returns "" if nothing is known to be in the way.
func (in *installation) whyCannotLead(ctx context.Context, e election) (string, error) {
	if e.hasty {
		return fmt.Sprintf("it could not keep its Lease, because leader-elect-renew-deadline is under %s", minRenewDeadline), nil
	}
	kube := in.flags.KubeClient
	for _, verb := range []string{"get", "update"} {
		var review *authorizationv1.SubjectAccessReview
		if err := persist(ctx, func() (err error) {
			review, err = kube.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{
				Spec: authorizationv1.SubjectAccessReviewSpec{
					User: user.KubeScheduler, Groups: []string{user.AllAuthenticated},
					ResourceAttributes: &authorizationv1.ResourceAttributes{
						Verb: verb, Group: coordinationv1.GroupName, Resource: "leases", Namespace: e.namespace, Name: e.name,
					},
				},
			}, metav1.CreateOptions{})
			return err
		}); err != nil {
			return "", fmt.Errorf("checking access to Lease %s: %w", e, err)
		}
		if !review.Status.Allowed {
			return fmt.Sprintf("it could never lead, because %s may not %s Lease %s", user.KubeScheduler, verb, e), nil
		}
	}
	exists := len(validation.IsDNS1123Label(e.namespace)) == 0
	if exists {
		err := persist(ctx, func() error {
			_, err := kube.CoreV1().Namespaces().Get(ctx, e.namespace, metav1.GetOptions{})
			return err
		})
		if exists = err == nil; !exists && !apierrors.IsNotFound(err) {
			return "", fmt.Errorf("reading the namespace of Lease %s: %w", e, err)
		}
	}
	if !exists {
		return fmt.Sprintf("it could never lead, because the namespace of Lease %s does not exist", e), nil
	}
	return "", nil
}
