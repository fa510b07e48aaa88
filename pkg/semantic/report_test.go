package semantic

import (
	"crypto/sha256"
	"encoding/pem"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func wantLines(t *testing.T, s Subject, from, to string, want ...string) {
	t.Helper()
	var got []string
	for _, d := range compare(t, s, from, to) {
		got = append(got, d.String())
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func shortSum(certificate string) string {
	block, _ := pem.Decode([]byte(certificate))
	return fmt.Sprintf("sha256:%x", sha256.Sum256(block.Bytes))[:len("sha256:")+16]
}

func described(name, certificate string) string {
	return "CN=" + name + ", expires 2040-01-02T00:00:00Z, " + shortSum(certificate)
}

func TestPodChangesAreDescribed(t *testing.T) {
	const container, args = "spec.containers[kube-scheduler]", "spec.containers[kube-scheduler].args: "
	const first, second = "    - {name: FIRST, value: one}\n", "    - {name: SECOND, value: two}\n"
	for name, c := range map[string]struct{ edits, want []string }{
		"changed argument":  {[]string{"-v=2", "-v=4"}, []string{args + "-v=2 -> -v=4"}},
		"inserted argument": {[]string{"- --cert-dir", "- --new\n    - --cert-dir"}, []string{args + "added --new"}},
		"inserted beside a changed one": {[]string{"- -v=2", "- --new=1\n    - -v=4"},
			[]string{args + "added --new=1", args + "-v=2 -> -v=4"}},
		"moved argument": {[]string{"    - -v=2\n", "", "    - --config", "    - -v=2\n    - --config"},
			[]string{args + "added -v=2", args + "removed -v=2"}},
		"one feature gate": {[]string{"GatewayAPI=false", "GatewayAPI=true"},
			[]string{args + "--feature-gates=...,GatewayAPI=false -> --feature-gates=...,GatewayAPI=true"}},
		"new feature gate": {[]string{"KMSv1", "Image=true,KMSv1"},
			[]string{args + "--feature-gates=... -> --feature-gates=...,Image=true"}},
		"reordered env": {[]string{first + second, second + first},
			[]string{container + ".env: order FIRST, SECOND -> order SECOND, FIRST"}},
		"removed env":  {[]string{first, ""}, []string{container + ".env[FIRST]: removed {name: FIRST, value: (masked)}"}},
		"repeated env": {[]string{first, second + first}, []string{container + ".env[0]: added {name: SECOND, value: (masked)}"}},
		"type":         {[]string{"port: 10259", `port: "10259"`}, []string{container + `.livenessProbe.httpGet.port: 10259 -> "10259"`}},
		"empty struct": {[]string{"    emptyDir: {}\n", ""}, []string{"spec.volumes[tmp].emptyDir: removed {}"}},
		"placeholder":  {[]string{`"REVISION"`, `"7"`}, []string{"metadata.labels[revision]: REVISION -> 7"}},
		"escaped placeholder": {[]string{`"REVISION"`, `"\x52EVISION"`},
			[]string{"metadata.labels[revision]: REVISION (replaced by the installer) -> REVISION"}},
	} {
		t.Run(name, func(t *testing.T) {
			wantLines(t, Subject{Rule: Pod}, podYAML, edit(podYAML, c.edits...), c.want...)
		})
	}
}

func TestDifferencesNameTheirSubject(t *testing.T) {
	wantLines(t, Subject{Resource: "configmap/config", Key: "config.yaml", Rule: SchedulerConfig},
		configYAML, edit(configYAML, "MostAllocated", "LeastAllocated"),
		"configmap/config config.yaml profiles[default-scheduler].pluginConfig[NodeResourcesFit].args.scoringStrategy.type: MostAllocated -> LeastAllocated")
}

func TestALongProfileThatComesOrGoesShowsEveryField(t *testing.T) {
	const none = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"
	const both = none + `profiles:
- schedulerName: short
- schedulerName: long
  plugins: {score: {enabled: [{name: NodeResourcesFit, weight: 5}]}}
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: MostAllocated
        resources: [{name: nvidia.com/gpu, weight: 1}]
`
	lines := func(change string) []string {
		return []string{
			"profiles[short]: " + change + " {schedulerName: short}",
			"profiles[long].pluginConfig[NodeResourcesFit]: " + change +
				" {args: {scoringStrategy: {resources: [{name: nvidia.com/gpu, weight: 1}], type: MostAllocated}}, name: NodeResourcesFit}",
			"profiles[long].plugins: " + change + " {score: {enabled: [{name: NodeResourcesFit, weight: 5}]}}",
			"profiles[long].schedulerName: " + change + " long",
		}
	}
	wantLines(t, Subject{Rule: SchedulerConfig}, none, both, lines("added")...)
	wantLines(t, Subject{Rule: SchedulerConfig}, both, none, lines("removed")...)
}

func TestALongExtenderShowsNoSecretInItsFields(t *testing.T) {
	const none = "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"
	verb := strings.Repeat("v", 150)
	wantLines(t, Subject{Rule: SchedulerConfig}, none,
		none+"extenders: [{filterVerb: "+verb+", urlPrefix: 'https://u:s3cret@127.0.0.1', tlsConfig: {keyData: czNjcmV0}}]\n",
		"extenders[0].filterVerb: added "+verb,
		"extenders[0].tlsConfig: added {keyData: (masked)}",
		"extenders[0].urlPrefix: added https://(masked)@127.0.0.1")
}

func TestCertificatesShowEvenInASecret(t *testing.T) {
	wantLines(t, Subject{Rule: CABundle, Secret: true}, certA+certB, certC+certA,
		"certificates["+shortSum(certB)+"]: removed "+described("b", certB),
		"certificates["+shortSum(certC)+"]: added "+described("c", certC))
	wantLines(t, Subject{Rule: PEMBlocks, Secret: true}, certA+keyA, certB+keyB,
		"blocks: "+described("a", certA)+" -> "+described("b", certB),
		"blocks: (masked) -> (masked)")
}

func TestLongValuesShowThePartThatDiffers(t *testing.T) {
	for _, filler := range []string{"x", "世", "x\xff"} {
		padding := strings.Repeat(filler, 100_000)
		d := wantDifferent(t, Bytes, padding+"old"+padding, padding+"new"+padding)[0]
		if !strings.Contains(d.From, "old") || !strings.Contains(d.To, "new") {
			t.Errorf("got %v", d)
		}
	}
}

func podWithArguments(count int, first, last string) string {
	var args strings.Builder
	for i := range count {
		fmt.Fprintf(&args, `"--flag-%06d=x",`, i)
	}
	return fmt.Sprintf(`{"apiVersion":"v1","kind":"Pod","spec":{"containers":[{"name":"c","args":[%s%s%q]}]}}`, first, &args, last)
}

func TestLongListsStayAligned(t *testing.T) {
	wantLines(t, Subject{Rule: Pod}, podWithArguments(20_000, "", "-v=2"), podWithArguments(20_000, `"--new",`, "-v=4"),
		"spec.containers[c].args: added --new", "spec.containers[c].args: -v=2 -> -v=4")
}
