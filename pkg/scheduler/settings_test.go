package scheduler

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/configs"
)

func setOverride(in *Inputs, name, value string) {
	overrides := map[string]map[string]string{"arguments": {}}
	_ = json.Unmarshal(in.Operator.Spec.UnsupportedConfigOverrides.Raw, &overrides)
	overrides["arguments"][name] = value
	in.Operator.Spec.UnsupportedConfigOverrides.Raw, _ = json.Marshal(overrides)
}

// Putting a setting back must give what the inputs would, had nobody changed it. That holds in both directions.
func TestPuttingBackIsRenderingWithoutTheChange(t *testing.T) {
	base, later := healthyInputs(t), now.Add(time.Hour)
	base.Latest = Render(base).Objects
	own, second, ingress := base.ServerCA.Data[CABundleKey], leaf(t, "second", later), leaf(t, "ingress", later)
	renewed, renewedKey := pair(t, "renewed", now.AddDate(100, 0, 0))
	// Each key is a part of the setting's name.
	edits := map[string]func(*Inputs){
		"logLevel":          func(in *Inputs) { in.Operator.Spec.LogLevel = operatorv1.Trace },
		"[a]":               func(in *Inputs) { setOverride(in, "a", "$(REVISION) <NODE_NAME>") },
		"[tls-min-version]": func(in *Inputs) { setOverride(in, "tls-min-version", "VersionTLS13") },
		"[v]":               func(in *Inputs) { setOverride(in, "v", "https://u:s3cret@host") },
		"tlsSecurityProfile": func(in *Inputs) {
			in.APIServer.Spec.TLSSecurityProfile = &configv1.TLSSecurityProfile{Type: configv1.TLSProfileOldType}
		},
		"featureGates":          func(in *Inputs) { in.FeatureGates = map[string]bool{"A": false, "C": true} },
		"spec.profile":          func(in *Inputs) { in.Scheduler.Spec.Profile = configv1.HighNodeUtilization },
		"kube-scheduler-config": func(in *Inputs) { in.CustomConfig = customConfig(configs.Weighted(2) + "clientConnection: {qps: 7.5}") },
		"apiServerInternal":     func(in *Inputs) { in.Infrastructure.Status.APIServerInternalURL = "https://named.test" },
		"secret/serving-cert":   func(in *Inputs) { delete(in.Copied, ServingCert) },
		"the release":           func(in *Inputs) { in.Release.Image, in.Release.GitVersion = "hyperkube:2", "v2" },
		"node-serving-cert": func(in *Inputs) {
			metav1.SetMetaDataAnnotation(&in.Operator.ObjectMeta, options.NodeServingCert.Annotation(), string(options.Enabled))
			in.NodeCert = &corev1.Secret{Data: map[string][]byte{"tls.crt": []byte(renewed), "tls.key": []byte(renewedKey)}}
		},
	}
	render := func(names []string, cas string) revision.Snapshot {
		in := base
		in.Operator, in.Scheduler, in.Infrastructure, in.Copied = in.Operator.DeepCopy(), in.Scheduler.DeepCopy(), in.Infrastructure.DeepCopy(), maps.Clone(in.Copied)
		in.APIServer, in.ServerCA, in.IngressCA = &configv1.APIServer{}, bundle(cas), bundle(ingress)
		in.APIServer.Spec.ServingCerts.NamedCertificates = []configv1.APIServerNamedServingCert{{Names: []string{"named.test"}}}
		for _, name := range names {
			edits[name](&in)
		}
		return Render(in)
	}

	random, all := rand.New(rand.NewPCG(2, 7)), slices.Sorted(maps.Keys(edits))
	for range 100 {
		var was, is, expected, heldNames []string
		for _, name := range all {
			before, after, held := random.IntN(2) == 0, random.IntN(2) == 0, random.IntN(2) == 0
			for list, has := range map[*[]string]bool{&was: before, &is: after, &expected: held && before || !held && after, &heldNames: held && before != after} {
				if has {
					*list = append(*list, name)
				}
			}
		}
		running, wanted := render(was, own+second).Objects, render(is, own)
		held := slices.DeleteFunc(wanted.Settings.Changed(running, wanted.Objects), func(s revision.Setting) bool {
			if strings.Contains(fmt.Sprint(s), "s3cret") {
				t.Fatalf("%+v shows a secret", s)
			}
			return !strings.Contains(s.Running, "CN=second") && !slices.ContainsFunc(heldNames, func(name string) bool { return strings.Contains(s.Name(), name) })
		})
		got := wanted.Settings.PutBack(running, wanted.Objects, held)
		if differences := Resources().Changes(render(expected, own+second).Objects, got); len(differences) > 0 || len(held) != len(heldNames)+1 {
			t.Fatalf("from %q to %q, holding %q as %d settings: %v", was, is, heldNames, len(held), differences)
		}
	}
}

func TestValuesThatMaskAlikeAreDifferentSettings(t *testing.T) {
	settingOf := func(value string) revision.Setting {
		in := healthyInputs(t)
		running := Render(in).Objects
		setOverride(&in, "master", value)
		wanted := Render(in)
		return wanted.Settings.Changed(running, wanted.Objects)[0]
	}
	first, second := settingOf("https://u:one@host"), settingOf("https://u:two@host")
	if first.Wanted != second.Wanted || first.Digest == second.Digest || first.Digest != settingOf("https://u:one@host").Digest {
		t.Errorf("they are %+v and %+v", first, second)
	}
}

func TestThousandsOfOverridesAreABoundedNumberOfSettings(t *testing.T) {
	in, flags := healthyInputs(t), map[string]string{}
	running := Render(in).Objects
	for i := range 2000 {
		flags[fmt.Sprint("flag-", i)] = "1"
	}
	in.Operator.Spec.UnsupportedConfigOverrides.Raw, _ = json.Marshal(map[string]map[string]string{"arguments": flags})
	wanted := Render(in)
	changed := wanted.Settings.Changed(running, wanted.Objects)
	if left := Resources().Changes(running, wanted.Settings.PutBack(running, wanted.Objects, changed)); len(changed) != maxEach+1 || len(left) > 0 {
		t.Errorf("%d settings leave %v", len(changed), left)
	}
}

func TestAHeldRemovalOfTheIngressCAKeepsItsNameInTheNextRevision(t *testing.T) {
	in := healthyInputs(t)
	in.IngressCA, in.APIServer = bundle(leaf(t, "ingress", now.Add(time.Hour))), &configv1.APIServer{}
	in.APIServer.Spec.ServingCerts.NamedCertificates = []configv1.APIServerNamedServingCert{{}}
	running := Render(in).Objects
	in.APIServer = nil
	wanted := Render(in)
	first := wanted.Settings.Changed(running, wanted.Objects)
	second := wanted.Settings.Changed(wanted.Settings.PutBack(running, wanted.Objects, first), wanted.Objects)
	if len(first) != 1 || first[0].Object != IngressCARef.Short() || len(second) != 1 || second[0].Digest != first[0].Digest {
		t.Errorf("it is %+v, and then %+v", first, second)
	}
}
