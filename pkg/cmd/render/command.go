// Package render is the `render` command, which the installer's bootkube runs.
package render

import (
	"errors"
	"fmt"
	"os"
	"path"
	"slices"
	"strings"

	renderoptions "github.com/openshift/library-go/pkg/operator/render/options"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	schedulerv1 "k8s.io/kube-scheduler/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// clusterProfiles are those of openshift/api's render stage. One KubeScheduler CRD serves them all.
var clusterProfiles = []string{"", "self-managed-high-availability", "single-node-developer", "ibm-cloud-managed"}

type options struct {
	generic             renderoptions.GenericOptions
	manifest            *renderoptions.ManifestOptions
	renderedManifestDir string
	clusterProfile      string
}

// NewCommand returns the command.
func NewCommand() *cobra.Command {
	o := &options{manifest: renderoptions.NewManifestOptions(scheduler.Name, "openshift/origin-hyperkube:latest")}
	cmd := &cobra.Command{
		Use:   "render",
		Short: "Write the bootstrap scheduler's manifests and configuration",
		Example: `  cluster-kube-scheduler-operator render --manifest-image=HYPERKUBE_IMAGE --asset-input-dir=/assets/tls \
    --asset-output-dir=/assets/kube-scheduler-bootstrap --config-output-file=/assets/kube-scheduler-bootstrap/config`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := o.validate(); err != nil {
				return err
			}
			files, err := o.render()
			if err != nil {
				return err
			}
			if err := writeAll(files); err != nil {
				return err
			}
			// An earlier run into the same directory may have had to write the CRD.
			if o.renderedManifestDir != "" && !slices.ContainsFunc(files, func(f file) bool { return f.path == o.crdPath() }) {
				if err := os.RemoveAll(o.crdPath()); err != nil {
					return err
				}
			}
			for _, f := range files {
				_, _ = fmt.Fprintln(cmd.OutOrStdout(), "Wrote", f.path)
			}
			return nil
		},
	}
	flags := cmd.Flags()
	o.generic.AddFlags(flags, schedulerv1.SchemeGroupVersion.WithKind("KubeSchedulerConfiguration"))
	o.manifest.AddFlags(flags, "scheduler")
	describeLibraryFlags(flags)
	flags.StringVar(&o.renderedManifestDir, "rendered-manifest-dir", "", "A directory of manifests from earlier stages. If none of them is the KubeScheduler CRD, it is written to manifests/.")
	flags.StringVar(&o.clusterProfile, "cluster-profile", "", fmt.Sprintf("The cluster's profile: one of %q.", clusterProfiles))
	return cmd
}

// describeLibraryFlags corrects the help of those of library-go's flags that do less here than it says.
func describeLibraryFlags(flags *pflag.FlagSet) {
	flags.Lookup("templates-input-dir").Usage = "A directory of templates to use instead of the built-in ones, which the image also has in /usr/share/bootkube/manifests."
	flags.Lookup("asset-input-dir").Usage = "Required, as by the stock command, but not read."
	for _, name := range []string{"payload-version", "rendered-manifest-files"} {
		flags.Lookup(name).Usage = "Accepted, but no output depends on it."
	}
	inBootstrapPod := []string{"manifest-image", "manifest-image-pull-policy", "manifest-secrets-host-path"}
	flags.VisitAll(func(flag *pflag.Flag) {
		if strings.HasPrefix(flag.Name, "manifest-") && !slices.Contains(inBootstrapPod, flag.Name) {
			flag.Usage += " Only templates of your own use it."
		}
	})
}

// validate does not call the library's generic check, which reads inputs that no output depends on
// and would fail an install over them.
func (o *options) validate() error {
	errs := []error{o.manifest.Validate()}
	for _, required := range []struct{ flag, value string }{
		{"asset-input-dir", o.generic.AssetInputDir},
		{"asset-output-dir", o.generic.AssetOutputDir},
		{"config-output-file", o.generic.ConfigOutputFile},
	} {
		if required.value == "" {
			errs = append(errs, fmt.Errorf("missing required flag: --%s", required.flag))
		}
	}
	if !slices.Contains(clusterProfiles, o.clusterProfile) {
		errs = append(errs, fmt.Errorf("--cluster-profile %q is not one of %q", o.clusterProfile, clusterProfiles))
	}
	if policies := []corev1.PullPolicy{corev1.PullAlways, corev1.PullIfNotPresent, corev1.PullNever}; !slices.Contains(policies, corev1.PullPolicy(o.manifest.ImagePullPolicy)) {
		errs = append(errs, fmt.Errorf("--manifest-image-pull-policy %q is not one of %q", o.manifest.ImagePullPolicy, policies))
	}
	if !path.IsAbs(o.manifest.SecretsHostPath) {
		errs = append(errs, fmt.Errorf("--manifest-secrets-host-path %q is not an absolute path", o.manifest.SecretsHostPath))
	}
	return errors.Join(errs...)
}
