package safety

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// The settings. Any other key of a content is an override's flag.
const (
	logLevel   = "spec.logLevel"
	tlsProfile = "spec.tlsSecurityProfile"
	profile    = "spec.profile"
	apiURL     = "status.apiServerInternalURI"
	release    = "(the release)"
)

// What is no setting. Each CA has a key of its own, which starts with ca.
const (
	token  = "token"
	forced = "forced"
	ca     = "ca-"
)

// The overrides that cannot work, whatever their value, and the bad values of other settings.
const (
	typo           = "no-such-flag"
	otherTypo      = "no-such-thing"
	exits          = "exits"
	neverBinds     = "never-binds"
	failsInPlace   = "fails-in-place"
	failsOnB       = "fails-on-b"
	hostFile       = "host-file"
	crashesLater   = "crashes-later"
	deadURL        = "https://dead.test"
	missingRelease = "missing"
)

// content is what the inputs ask for, or what a revision has, as the scripted cluster reads it.
type content map[string]string

func (c content) String() string { return fmt.Sprint(map[string]string(c)) }

type inputs struct {
	wanted content
	edited bool
	// signer is the CA that the API server serves with, and bundle has the PEM of each so far.
	signer string
	pems   map[string]string
	// rendered is kept until an input or the latest revision changes.
	rendered   *revision.Snapshot
	renderedAt int32
}

func newInputs() inputs {
	in := inputs{pems: map[string]string{}, wanted: content{
		logLevel: "Normal", tlsProfile: "Intermediate", profile: "LowNodeUtilization", apiURL: "https://api.test", release: "1", token: "1",
	}}
	in.signer = in.addCA()
	return in
}

// set removes the key if value is empty.
func (in *inputs) set(key, value string) {
	in.wanted[key], in.edited, in.rendered = value, true, nil
	if value == "" {
		delete(in.wanted, key)
	}
}

func (in *inputs) addCA() (name string) {
	name = fmt.Sprint(ca, len(in.pems))
	public, private, _ := ed25519.GenerateKey(rand.Reader)
	template := &x509.Certificate{Subject: pkix.Name{CommonName: name}, NotAfter: time.Now().AddDate(10, 0, 0)}
	in.pems[name] = string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: must(x509.CreateCertificate(rand.Reader, template, template, public, private))}))
	in.set(name, "trusted")
	return name
}

func isOverride(key string) bool {
	return !strings.HasPrefix(key, ca) && !slices.Contains([]string{logLevel, tlsProfile, profile, apiURL, release, token, forced, trialOff}, key)
}

const trialOff = "kube-scheduler.operator.openshift.io/revision-trial"

func (in *inputs) render(stored revision.State) revision.Snapshot {
	if in.rendered != nil && in.renderedAt == stored.Latest() {
		return *in.rendered
	}
	c, operator, flags, bundle := in.wanted, &operatorv1.KubeScheduler{}, map[string]string{}, ""
	for _, key := range slices.Sorted(maps.Keys(c)) {
		if bundle += in.pems[key]; isOverride(key) {
			flags[key] = c[key]
		}
	}
	if c[trialOff] != "" {
		operator.Annotations = map[string]string{trialOff: c[trialOff]}
	}
	operator.Spec.LogLevel, operator.Spec.ForceRedeploymentReason = operatorv1.LogLevel(c[logLevel]), c[forced]
	operator.Spec.UnsupportedConfigOverrides.Raw = must(json.Marshal(map[string]map[string]string{"arguments": flags}))
	snapshot := scheduler.Render(scheduler.Inputs{
		Now: time.Now(), Operator: operator, FeatureGates: map[string]bool{"Of" + c[release]: true},
		Release:         scheduler.Release{Image: "hyperkube:" + c[release], OperatorImage: "operator", Version: c[release]},
		Infrastructure:  &configv1.Infrastructure{Status: configv1.InfrastructureStatus{APIServerInternalURL: c[apiURL]}},
		Scheduler:       &configv1.Scheduler{Spec: configv1.SchedulerSpec{Profile: configv1.SchedulerProfile(c[profile])}},
		APIServer:       &configv1.APIServer{Spec: configv1.APIServerSpec{TLSSecurityProfile: &configv1.TLSSecurityProfile{Type: configv1.TLSProfileType(c[tlsProfile])}}},
		ServerCA:        &corev1.ConfigMap{Data: map[string]string{scheduler.CABundleKey: bundle}},
		Copied:          revision.Objects{scheduler.RecoveryToken: {Data: map[string]string{"token": c[token]}}},
		RecoveryAccount: &corev1.ServiceAccount{},
	}.Given(stored))
	in.rendered, in.renderedAt = &snapshot, stored.Latest()
	return snapshot
}

func (in *inputs) contentOf(objects revision.Objects) content {
	pod, _ := scheduler.ReadPod(objects[scheduler.Pod])
	_, server, _ := strings.Cut(objects[scheduler.Kubeconfig].Data[scheduler.KubeconfigKey], `"server":"`)
	server, _, _ = strings.Cut(server, `"`)
	c := content{
		logLevel: string(pod.LogLevel), tlsProfile: scheduler.DescribeTLS(pod.TLSFlags)[0], profile: string(scheduler.ReadConfig(objects[scheduler.Config]).Profile),
		apiURL: server, release: pod.Release.Version, token: objects[scheduler.RecoveryToken].Data["token"], forced: pod.RedeploymentReason,
	}
	for _, flag := range pod.Overrides {
		name, value, _ := strings.Cut(strings.TrimPrefix(flag, "--"), "=")
		c[name] = value
	}
	for name, certificate := range in.pems {
		if strings.Contains(objects[scheduler.CABundle].Data[scheduler.CABundleKey], certificate) {
			c[name] = "trusted"
		}
	}
	maps.DeleteFunc(c, func(_, value string) bool { return value == "" })
	return c
}

// keyOf returns the key of a content that a hold is about.
func keyOf(h revision.Hold) string {
	switch s := h.Subject(); {
	case s.Flag != "":
		return s.Flag
	case strings.HasPrefix(s.Running, "CN="+ca):
		return strings.TrimPrefix(strings.Fields(s.Running)[0], "CN=")
	default:
		return s.Field + s.Item
	}
}
