//go:build oc

package controlplane

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
)

func (c *cluster) oc(args ...string) (string, error) {
	if _, err := exec.LookPath("oc"); err != nil {
		c.t.Fatal("this test needs oc: use `make test-oc`")
	}
	return c.Run("oc", append(args, "--kubeconfig", c.lab.Kubeconfig, "--cache-dir", filepath.Join(c.lab.Dir, "oc"))...)
}

// inspect returns a fresh dump.
func (c *cluster) inspect() string {
	dir := c.t.TempDir()
	// oc fails over the resources that only OpenShift serves, after it has saved the rest.
	_, _ = c.oc("adm", "inspect", "clusteroperator/kube-scheduler", "--dest-dir", dir)
	return dir
}

// proposals returns makers of partial objects. A field that one leaves out is removed if the last apply set it.
func (c *cluster) proposals(random *rand.Rand) []func() string {
	ca, other := c.lab.ServerCA, c.newCA("other")
	bundle := func(name string, choices ...string) string {
		return bundleFile(name, pick(random, choices...))
	}
	return []func() string{
		func() string {
			return schedulerHead + "spec:\n" + pick(random, "  mastersSchedulable: true\n", "  profile: LowNodeUtilization\n", "  profile: NoScoring\n", "  profile: HighNodeUtilization\n", "  policy: {name: old}\n", "  policy: {name: old}\n  profile: NoScoring\n")
		},
		func() string {
			return operatorHead + pick(random, "", "  annotations: {"+options.APIEndpoint.Annotation()+": loopback}\n", "  annotations: {"+options.KubeconfigFormat.Annotation()+": yaml}\n") +
				"spec:\n  managementState: Managed\n" + pick(random, "", "  logLevel: Normal\n", "  logLevel: Debug\n") + pick(random, "", "", "  forceRedeploymentReason: again\n") +
				pick(random, "", "", "  unsupportedConfigOverrides: {arguments: {master: 'https://u:s3cret@h'}}\n", "  unsupportedConfigOverrides: {arguments: {profiling: [7]}}\n")
		},
		func() string {
			return "apiVersion: config.openshift.io/v1\nkind: APIServer\nmetadata: {name: cluster}\nspec:\n" +
				pick(random, "  audit: {profile: Default}\n", "  tlsSecurityProfile: {type: Intermediate, intermediate: {}}\n", "  tlsSecurityProfile: {type: Modern, modern: {}}\n") +
				pick(random, "", "", "  servingCerts: {namedCertificates: [{names: ['*.seed.test'], servingCertificate: {name: named}}]}\n")
		},
		func() string { return bundle(scheduler.ServerCAName, ca, "# respelt\n"+ca, ca+other, other+ca) },
		func() string { return bundle(scheduler.IngressCAName, ca, other, c.newCA("apps")) },
		func() string {
			return secretHead(scheduler.RecoveryToken) + fmt.Sprintf("stringData: {token: %s, ca.crt: %q}\n", pick(random, "s3cret-1", "s3cret-22"), pick(random, ca, other))
		},
	}
}

func ignoring(fields ...string) cmp.Option {
	return cmp.FilterPath(func(path cmp.Path) bool { return slices.Contains(fields, path.Last().String()) }, cmp.Ignore())
}

// requireSamePlanFromADump allows for one thing: a dump lacks the values of Secrets, and must say so.
func (c *cluster) requireSamePlanFromADump(objects string, want plan.Plan, args ...string) {
	c.t.Helper()
	output, _ := c.command(objects, append([]string{"plan", "-o", "json", "--from-dir", c.inspect()}, args...)...)
	var dumped plan.Plan
	switch err := json.Unmarshal([]byte(output), &dumped); {
	case err != nil:
		requireContains(c.t, output, "the dump lacks a Secret's values")
	case strings.Contains(objects, "kind: Secret"):
		requireContains(c.t, output, "the dump lacks the secret values")
	case !cmp.Equal(want, dumped, ignoring(".Notes")):
		c.t.Fatalf("the dump gives another plan for\n%s%s", objects, cmp.Diff(want, dumped))
	}
}

func TestWithOcADumpThatMayHideAChangedSecretGivesNoPlan(t *testing.T) {
	c := withNodes(t, "a")
	c.requireSamePlanFromADump(noScoring, c.plan(noScoring), "-f", "-")
	if p := c.plan("", "--from-dir", c.inspect()); p.Action != plan.Nothing {
		t.Fatalf("a settled cluster's dump gives %+v", p)
	}
	c.stop()
	c.Rewrite(scheduler.RecoveryToken, 0, "token", func(token string) string { return strings.Repeat("x", len(token)) })
	if output, code := c.command("", "plan", "--from-dir", c.inspect()); code != 2 || !strings.Contains(output, "token redacted") {
		t.Errorf("it exits with %d: %s", code, output)
	}
}

// application is one way to apply some objects.
type application struct {
	name string
	// files are plan's arguments for the objects, and flags those that say how they are applied.
	files, flags []string
	// oc holds commands, of which each is tried if the one before fails.
	oc [][]string
}

// applications returns the ways that suit the objects.
func (c *cluster) applications(random *rand.Rand, objects []string) []application {
	dir, text := c.t.TempDir(), strings.Join(objects, "---\n")
	file := []string{"-f", c.file(dir, "base/change.yaml", text)}
	c.file(dir, "base/kustomization.yaml", "resources: [change.yaml]\n")
	c.file(dir, "prod/kustomization.yaml", "resources: [../base]\npatches:\n"+
		"- {target: {kind: Scheduler}, patch: '- {op: add, path: /spec/profile, value: "+pick(random, "NoScoring", "LowNodeUtilization")+"}'}\n"+
		"- {target: {kind: KubeScheduler}, patch: '- {op: add, path: /spec/logLevel, value: "+pick(random, "Trace", "Normal")+"}'}\n")
	overlay := []string{"-k", filepath.Join(dir, "prod")}
	applied := func(name string, files []string, flags ...string) application {
		return application{name, files, flags, [][]string{slices.Concat([]string{"apply"}, files, flags)}}
	}
	manager := "--field-manager=" + pick(random, "argocd-controller", "argocd-controller", "kubectl")
	ways := []application{
		applied("client-side", file, "--server-side=false"),
		applied("server-side", file, "--server-side", manager, "--force-conflicts"),
		applied("server-side", file, "--server-side", manager, "--force-conflicts"),
		applied("overlay", overlay, pick(random, []string{"--server-side=false"}, []string{"--server-side", manager, "--force-conflicts"})...),
	}
	if len(objects) > 1 || strings.Contains(text, "kind: Secret") {
		return ways
	}
	var object unstructured.Unstructured
	c.Must(yaml.Unmarshal([]byte(text), &object))
	annotations := map[string]string{"argocd.argoproj.io/sync-options": "Replace=true"}
	maps.Copy(annotations, object.GetAnnotations())
	object.SetAnnotations(annotations)
	replaced := []string{"-f", c.file(dir, "replaced.yaml", mustgather.YAML(object.Object))}
	ways = append(ways,
		applied("unforced", file, "--server-side", manager),
		application{name: "replace", files: replaced, oc: [][]string{append([]string{"replace"}, replaced...), append([]string{"create"}, replaced...)}})
	// The test itself needs the other objects.
	if object.GetKind() == "Scheduler" || object.GetKind() == "APIServer" || object.GetName() == scheduler.IngressCAName {
		ways = append(ways, application{name: "delete", files: []string{"--delete", file[1]}, oc: [][]string{append([]string{"delete", "--ignore-not-found"}, file...)}})
	}
	return ways
}

func (c *cluster) perform(a application) (err error) {
	for _, args := range a.oc {
		if _, err = c.oc(args...); err == nil {
			break
		}
	}
	return err
}

// mendBadInput keeps a refusal from lasting, or nearly every answer would be one.
func (c *cluster) mendBadInput() {
	latest := c.Latest()
	c.stop()
	_, _ = c.oc("create", "-f", c.file(c.t.TempDir(), "scheduler.yaml", schedulerHead+"spec: {}\n"))
	c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "" })
	c.EditOperator(func(o *operatorv1.KubeScheduler) {
		delete(o.Annotations, options.APIEndpoint.Annotation())
		o.Spec.UnsupportedConfigOverrides.Raw = nil
	})
	c.start(lab.OperatorOptions{})
	c.AwaitComparison()
	c.awaitTargetConfig()
	if c.Latest() != latest {
		c.PlayRollout(c.Latest())
	}
}

// whatTheOperatorDid waits for the operator, and plays the rollout of its revision.
func (c *cluster) whatTheOperatorDid(latest int32) (did plan.Change) {
	c.AwaitComparison()
	c.awaitTargetConfig()
	if n := c.Latest(); n != latest {
		_, record := c.Why(n)
		did.Causes, did.Differences = record.Causes, record.Differences
		c.PlayRollout(n)
	}
	if condition := v1helpers.FindOperatorCondition(c.Operator().Status.Conditions, targetConfigDegraded); condition.Message != "" {
		did.Refusals = strings.Split(condition.Message, "\n")
	}
	return did
}

func TestWithOcTheOperatorDoesWhatThePlanForetold(t *testing.T) {
	t.Parallel()
	for seed := range shortOrLong[uint64](2, 3) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			comparePlansWithOc(withNodes(t, "a"), rand.New(rand.NewPCG(seed, 8)), shortOrLong(15, 100))
		})
	}
}

func comparePlansWithOc(c *cluster, random *rand.Rand, rounds int) {
	t, proposals, seen := c.t, c.proposals(random), map[string]int{}
	for round := range rounds {
		chosen := map[int]string{}
		for range pick(random, 1, 1, 1, 2) {
			i := pick(random, 0, 1, 2, random.IntN(len(proposals)), random.IntN(len(proposals)))
			chosen[i] = proposals[i]()
		}
		objects := slices.Sorted(maps.Values(chosen))
		a := pick(random, c.applications(random, objects)...)
		text, args, latest := strings.Join(objects, "---\n"), slices.Concat(a.files, a.flags), c.Latest()
		what := fmt.Sprintf("round %d, %q of\n%s", round, a.oc[0], text)
		seen[a.name]++

		output, _ := c.command("", append([]string{"plan", "-o", "json"}, args...)...)
		var p plan.Plan
		if json.Unmarshal([]byte(output), &p) != nil || len(p.NotJudged) > 0 {
			if !strings.Contains(output, "the API server would refuse it") || len(objects) == 1 && c.perform(a) == nil {
				t.Fatalf("%s works, but plan says: %s", what, output)
			}
			seen["not accepted"]++
			continue
		}
		seen[string(p.Action)]++
		_, codeWithoutFlags := c.command("", append([]string{"plan"}, a.files...)...)
		if round%5 == 0 {
			c.requireSamePlanFromADump(text, p, args...)
		}

		// Stopped, the operator cannot split a slow apply into two revisions.
		if len(objects) > 1 {
			c.stop()
		}
		if err := c.perform(a); err != nil {
			t.Fatalf("%s fails, but the plan is %+v: %v", what, p, err)
		}
		if len(objects) > 1 {
			c.start(lab.OperatorOptions{})
		}
		did := c.whatTheOperatorDid(latest)
		switch diff := cmp.Diff(p.Change, did, ignoring(".Manager", ".Time")); {
		case c.Latest() != max(latest, p.Revision):
			t.Fatalf("%s led from revision %d to %d, but the plan was %+v", what, latest, c.Latest(), p)
		case diff != "":
			t.Fatalf("%s made the operator do something else: %s", what, diff)
		case c.Latest() != latest && codeWithoutFlags == 0:
			t.Fatalf("%s made a revision, and without its flags plan said that it would not", what)
		}
		if p.Action == plan.Refused {
			c.mendBadInput()
		}
	}
	t.Log(seen)
	wanted := []string{"none", "revision", "client-side", "server-side"}
	for _, name := range append(wanted, shortOrLong(nil, []string{"refused", "not accepted", "overlay", "replace", "delete"})...) {
		if seen[name] == 0 {
			t.Errorf("no round was of the kind %q", name)
		}
	}
}

func TestWithOcTheBinaryIsAPlugin(t *testing.T) {
	binary, err := lab.PluginBinary()
	dir := t.TempDir()
	if err := errors.Join(err, os.Symlink(binary, filepath.Join(dir, "oc-scheduler"))); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat(binary); err != nil || info.Size() > 80_000_000 {
		t.Errorf("as `make plugin` builds it, it may have 80 MB: %+v, %v", info, err)
	}
	cmd := exec.Command("oc", "scheduler", "revisions", "--help")
	cmd.Env = append(os.Environ(), "PATH="+dir+string(os.PathListSeparator)+os.Getenv("PATH"))
	out, err := cmd.CombinedOutput()
	if err != nil || strings.Contains(string(out), "cluster-kube-scheduler-operator") {
		t.Fatalf("%v: %s", err, out)
	}
	requireContains(t, string(out), "oc scheduler revisions [N | A B]", "oc scheduler revisions --check")

	script, err := exec.Command(filepath.Join(dir, "oc-scheduler"), "completion", "bash").Output()
	if err != nil {
		t.Fatal(err)
	}
	requireContains(t, string(script), "-F __start_oc-scheduler oc-scheduler")
}

func TestWithOcANewInputIsInTheDump(t *testing.T) {
	c := newCluster(t)
	change := c.installWithExtraInput()
	if p := c.plan(change, "--from-dir", c.inspect()); p.Action != plan.Revision || len(p.Proposed.Causes) != 1 || p.Pending.Rolls() {
		t.Errorf("the plan is %+v", p)
	}
}
