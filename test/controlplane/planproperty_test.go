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
	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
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
func (c *cluster) requireSamePlanFromADump(objects string, want plan.Plan) {
	c.t.Helper()
	output, _ := c.command(objects, "plan", "-f", "-", "-o", "json", "--from-dir", c.inspect())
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
	c.requireSamePlanFromADump(noScoring, c.plan(noScoring))
	if p := c.plan("", "--from-dir", c.inspect()); p.Action != plan.Nothing {
		t.Fatalf("a settled cluster's dump gives %+v", p)
	}
	c.stop()
	c.Rewrite(scheduler.RecoveryToken, 0, "token", func(token string) string { return strings.Repeat("x", len(token)) })
	if output, code := c.command("", "plan", "--from-dir", c.inspect()); code != 2 || !strings.Contains(output, "token redacted") {
		t.Errorf("it exits with %d: %s", code, output)
	}
}

func TestWithOcTheOperatorDoesWhatThePlanForetold(t *testing.T) {
	c := withNodes(t, "a")
	c.EditOperator(func(o *operatorv1.KubeScheduler) { o.Spec.SucceededRevisionLimit = -1 })
	random := rand.New(rand.NewPCG(7, 8))
	proposals, actions := c.proposals(random), map[plan.Action]int{}
	var last plan.Action
	anyWriter := ignoring(".Manager", ".Time")

	for round := range shortOrLong(16, 150) {
		// Bad input is mended in the next round, or nearly every answer would be a refusal.
		chosen := map[int]string{}
		if last == plan.Refused {
			chosen = map[int]string{0: schedulerHead + "spec: {}\n", 1: operatorHead + "spec: {managementState: Managed}\n"}
		}
		for range pick(random, 1, 1, 1, 2) {
			i := random.IntN(len(proposals))
			chosen[i] = proposals[i]()
		}
		objects := slices.Sorted(maps.Values(chosen))
		text, latest := strings.Join(objects, "---\n"), c.Latest()
		p := c.plan(text)
		last = p.Action
		actions[last]++

		if round%4 == 0 {
			c.requireSamePlanFromADump(text, p)
		}

		// Stopped, the operator cannot split a slow apply into two revisions.
		if len(objects) > 1 {
			c.stop()
		}
		_, err := c.oc("apply", "-f", c.file(t.TempDir(), "change.yaml", text))
		c.Must(err)
		if len(objects) > 1 {
			c.start(lab.OperatorOptions{})
		}
		c.AwaitComparison()
		c.awaitTargetConfig()

		var did plan.Change
		if c.Latest() != max(latest, p.Revision) {
			t.Fatalf("round %d: the operator went from revision %d to %d for\n%s, but the plan was %+v", round, latest, c.Latest(), text, p)
		} else if p.Revision != 0 {
			_, record := c.Why(p.Revision)
			did.Causes, did.Differences = record.Causes, record.Differences
			c.PlayRollout(p.Revision)
		}
		if condition := v1helpers.FindOperatorCondition(c.Operator().Status.Conditions, targetConfigDegraded); condition.Message != "" {
			did.Refusals = strings.Split(condition.Message, "\n")
		}
		if diff := cmp.Diff(p.Change, did, anyWriter); diff != "" {
			t.Fatalf("round %d: the operator did something else for\n%s%s", round, text, diff)
		}
	}
	t.Log(actions)
	if min(actions[plan.Nothing], actions[plan.Revision], actions[plan.Refused]) < 2 {
		t.Error("not every answer was tested")
	}
}

func TestWithOcTheBinaryIsAPlugin(t *testing.T) {
	binary, err := lab.OperatorBinary()
	dir := t.TempDir()
	if err := errors.Join(err, os.Symlink(binary, filepath.Join(dir, "oc-scheduler"))); err != nil {
		t.Fatal(err)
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
