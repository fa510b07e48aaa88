package controlplane

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	"golang.org/x/text/encoding/unicode"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/stock"
)

const (
	schedulerHead = "apiVersion: config.openshift.io/v1\nkind: Scheduler\nmetadata:\n  name: cluster\n"
	operatorHead  = "apiVersion: operator.openshift.io/v1\nkind: KubeScheduler\nmetadata:\n  name: cluster\n"
	noScoring     = schedulerHead + "spec:\n  profile: NoScoring\n"
	unrelated     = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: app, namespace: shop}\nnoSuchField: 1\n"
)

func secretHead(id revision.ID) string {
	return "apiVersion: v1\nkind: Secret\nmetadata: {name: " + id.Name + ", namespace: " + scheduler.Namespace + "}\n"
}

// raceBanner is the line that component-base logs first in a binary built with -race.
var raceBanner = regexp.MustCompile(`^I.*\] Data race detection enabled\n`)

// command runs one of the operator's commands on this lab, and returns all that it printed.
func (c *cluster) command(stdin string, args ...string) (output string, code int) {
	c.t.Helper()
	return c.commandOn(nil, stdin, args...)
}

// commandOn takes the flags that name a dump, or nil for the lab.
func (c *cluster) commandOn(source []string, stdin string, args ...string) (output string, code int) {
	c.t.Helper()
	if source == nil {
		source = []string{"--kubeconfig", c.lab.Kubeconfig}
	}
	binary, err := lab.OperatorBinary()
	if c.env != nil {
		binary, err = lab.TestOperatorBinary()
	}
	c.Must(err)
	cmd := exec.Command(binary, append(args, source...)...)
	for name, value := range c.env {
		cmd.Env = append(cmd.Environ(), name+"="+value)
	}
	cmd.Stdin = strings.NewReader(stdin)
	out, _ := cmd.CombinedOutput()
	if strings.Contains(string(out), "s3cret") || strings.Contains(string(out), "czNjcmV0") {
		c.t.Errorf("%q printed a secret:\n%s", args, out)
	}
	return raceBanner.ReplaceAllString(string(out), ""), cmd.ProcessState.ExitCode()
}

// plan gives `plan` these objects, unless there are none, and checks its exit code against its answer.
func (c *cluster) plan(objects string, args ...string) (p plan.Plan) {
	c.t.Helper()
	if objects != "" {
		args = append(args, "-f", "-")
	}
	output, code := c.command(objects, append([]string{"plan", "-o", "json"}, args...)...)
	if err := json.Unmarshal([]byte(output), &p); err != nil || code != map[plan.Action]int{plan.Revision: 1, plan.Refused: 2}[p.Action] {
		c.t.Fatalf("plan exits with %d, and prints: %s", code, output)
	}
	return p
}

// requirePlan checks the text of a plan, or of its error.
func (c *cluster) requirePlan(objects string, wantCode int, says ...string) {
	c.t.Helper()
	output, code := c.command(objects, "plan", "-f", "-")
	if code != wantCode {
		c.t.Fatalf("plan exits with %d, want %d: %s", code, wantCode, output)
	}
	requireContains(c.t, strings.Join(strings.Fields(output), " "), says...)
}

func (c *cluster) file(dir, name, content string) string {
	path := filepath.Join(dir, name)
	c.Must(os.MkdirAll(filepath.Dir(path), 0o755))
	c.Must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// documentedRole returns the ClusterRole that the docs give a pipeline.
func documentedRole(t *testing.T) *rbacv1.ClusterRole {
	page, err := os.ReadFile("../../docs/pipeline.md")
	block := regexp.MustCompile("(?s)```yaml\n(apiVersion: rbac.*?)```").FindSubmatch(page)
	role := &rbacv1.ClusterRole{}
	if block == nil || yaml.UnmarshalStrict(block[1], role) != nil || regexp.MustCompile(`secrets|\*`).Match(block[1]) {
		t.Fatalf("the page has no ClusterRole without Secrets: %v", err)
	}
	return role
}

func (c *cluster) bindDocumentedRole(user string) {
	rbac := c.Kube.RbacV1()
	role := documentedRole(c.t)
	// Tests share their API servers.
	role.Name = user
	_, err := rbac.ClusterRoles().Create(c.Ctx, role, metav1.CreateOptions{})
	c.Must(err)
	_, err = rbac.ClusterRoleBindings().Create(c.Ctx, &rbacv1.ClusterRoleBinding{ObjectMeta: metav1.ObjectMeta{Name: user},
		RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: role.Name}, Subjects: []rbacv1.Subject{{Kind: "User", Name: user}}}, metav1.CreateOptions{})
	c.Must(err)
	c.Eventually("the binding", func() error {
		if output, code := c.command("", "plan", "--as", user); code != 0 {
			return errors.New(output)
		}
		return nil
	})
}

func TestPlan(t *testing.T) {
	c := withNodes(t, "a")
	c.stop()
	const profile = "scheduler/cluster spec.profile: LowNodeUtilization -> NoScoring"
	want := c.plan(noScoring)

	c.step("says what a file does, and changes nothing", func(t *testing.T) {
		c.requirePlan(noScoring+"---\n"+unrelated, 1, "Revision 2 would restart the scheduler on a.", "From the files: "+profile+" configmap/config config.yaml profiles",
			"Already pending: nothing", "Objects: scheduler/cluster; 1 ignored")
		c.requirePlan(schedulerHead+"spec: {profile: LowNodeUtilization, mastersSchedulable: true}", 0, "No revision")
		c.requirePlan(unrelated, 0, "none feeds the scheduler; 1 ignored")
		if p := c.plan(""); p.Action != plan.Nothing {
			t.Errorf("afterwards the cluster has this pending: %+v", p)
		}
		var fromYAML plan.Plan
		output, _ := c.command(noScoring, "plan", "-f", "-", "-o", "yaml")
		if err := yaml.UnmarshalStrict([]byte(output), &fromYAML); err != nil || !cmp.Equal(fromYAML, want) {
			t.Errorf("-o yaml gives %v: %s", err, output)
		}
	})
	c.step("reads a file however it was saved", func(t *testing.T) {
		saved, err := c.Configs.ConfigV1().RESTClient().Get().Resource("schedulers").Name(scheduler.Singleton).DoRaw(c.Ctx)
		c.Must(err)
		saved = bytes.Replace(saved, []byte(`"spec":{`), []byte(`"spec":{"profile":"NoScoring",`), 1)
		crlf := strings.ReplaceAll("---\n\n# tuned\n"+noScoring+"\n---\n# the end\n", "\n", "\r\n")
		variants := map[string]string{
			"CRLF": crlf, "BOM": "\ufeff" + crlf, "JSON": string(saved), "JSON with a BOM": "\ufeff" + string(saved), "as saved": c.AsYAML(string(saved)),
			"List": `{"apiVersion":"v1","kind":"List","items":[` + string(saved) + `]}`, "with a namespace": strings.Replace(noScoring, "  name:", "  namespace: gitops\n  name:", 1),
			"twice": noScoring + "---\n" + noScoring,
		}
		for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
			variants[fmt.Sprint("UTF-16 ", order)], err = unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
			c.Must(err)
		}
		for name, text := range variants {
			if diff := cmp.Diff(want, c.plan(text)); diff != "" {
				t.Errorf("%s: %s", name, diff)
			}
		}
	})
	c.step("reads folders and takes -f more than once", func(t *testing.T) {
		dir := t.TempDir()
		app := c.file(dir, "app.yml", unrelated)
		c.file(dir, "README.md", "{not YAML")
		deep := c.file(dir, "cluster/scheduler.yaml", noScoring)
		if output, code := c.command("", "plan", "-f", dir); code != 2 || !strings.Contains(output, "it is in a subfolder") {
			t.Errorf("without -R it exits with %d: %s", code, output)
		}
		for _, args := range [][]string{{"-R", "-f", dir}, {"-f", deep, "-f", app}} {
			if p := c.plan("", args...); !cmp.Equal(p.Change, want.Change) || p.Ignored == 0 {
				t.Errorf("%q: %+v", args, p)
			}
		}
	})
	c.step("refuses what the operator or the API server would", func(t *testing.T) {
		c.requirePlan(schedulerHead+"spec: {policy: {name: old}}", 2, "would refuse", "kube-scheduler no longer reads policies")
		c.requirePlan(schedulerHead+"spec: {Profile: NoScoring}", 2, `standard input: scheduler/cluster: unknown field "spec.Profile"`)
		c.requirePlan(schedulerHead+"spec: {profile: Fast}", 2, "the API server would refuse it", `Unsupported value: "Fast"`)
		c.requirePlan(schedulerHead+"spec: {profile: [s3cret]}", 2, "spec.profile has the wrong type")
		c.requirePlan(strings.Replace(noScoring, "/v1", "/v2", 1), 2, "should be config.openshift.io/v1")
		c.requirePlan(secretHead(scheduler.ServingCert)+"stringData: {tls.key: s3cret}", 2, "are not a certificate and its key")
		c.requirePlan(secretHead(scheduler.ServingCert)+"data: {tls.key: s3cret!}", 2, "not base64")
		c.requirePlan(secretHead(scheduler.ServingCert)+"type: s3cret", 2, "type FieldValueInvalid")
		c.requirePlan("apiVersion: v1\ndata: {token: s3cret}\n", 2, "document 1: it is not an object with an apiVersion and a kind")
		c.requirePlan(noScoring+"---\ndata: *s3cret\n", 2, "document 2: not valid YAML")
		c.requirePlan(strings.Replace(noScoring, "Scheduler", "scheduler", 1), 2, "should be config.openshift.io/v1 and Scheduler")
		c.requirePlan(strings.Replace(noScoring, "/v1", "", 1), 2, "should be config.openshift.io/v1 and Scheduler")
		if output, _ := c.command("", "plan", "-v=10"); strings.Contains(output, "tls.key") || !strings.Contains(output, "/secrets") {
			t.Errorf("a high verbosity should log the requests, and not their answers: %.2000s", output)
		}
		c.requirePlan("# nothing\n", 2, "names no object")
	})
	c.step("knows the changes that reach the operator another way", func(t *testing.T) {
		c.requirePlan("apiVersion: config.openshift.io/v1\nkind: Infrastructure\nmetadata: {name: cluster}\nstatus: {apiServerInternalURI: '"+lab.MovedURL+"'}", 1, lab.SeedURL+" -> "+lab.MovedURL, "relocation")
		c.requirePlan("apiVersion: config.openshift.io/v1\nkind: FeatureGate\nmetadata: {name: cluster}\nspec: {featureSet: TechPreviewNoUpgrade}", 1, "spec.featureSet: added TechPreviewNoUpgrade")
		c.requirePlan(operatorHead+"  annotations: {"+options.NodeServingCert.Annotation()+": enabled}\nspec: {}", 1, "node-serving-cert: disabled -> enabled")
		c.requirePlan("apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: openshift-kube-scheduler-operator, namespace: "+scheduler.OperatorNamespace+
			"}\nspec: {template: {spec: {containers: [{name: kube-scheduler-operator-container, image: next}]}}}", 1, "image: "+lab.OperatorImage+" -> next")
		c.requirePlan(noScoring+"---\n"+schedulerHead+"spec: {}", 1, "more than once", profile)
		c.requirePlan(secretHead(scheduler.RecoveryToken)+"stringData: {token: s3cret}", 1, "data[token]: (masked) -> (masked)")
		c.requirePlan("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: kube-scheduler-pod-1, namespace: "+scheduler.Namespace+"}\ndata: {forceRedeploymentReason: x}", 1, "From the files: configmap/kube-scheduler-pod-1")
		c.requirePlan("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: "+scheduler.IngressCAName+"}", 2, "names no namespace")
	})
	c.step("leaves the ingress certificate out, unless the API server may serve it", func(t *testing.T) {
		const ingress = "apiVersion: operator.openshift.io/v1\nkind: IngressController\nmetadata: {name: default, namespace: openshift-ingress-operator}\nspec: {defaultCertificate: {name: apps}}\n"
		c.requirePlan(ingress, 0, "also restarts kube-controller-manager", "1 ignored")
		c.requirePlan(ingress+"---\napiVersion: config.openshift.io/v1\nkind: APIServer\nmetadata: {name: cluster}\nspec: {servingCerts: {namedCertificates: [{servingCertificate: {name: named}}]}}",
			1, "ingresscontroller/default spec.defaultCertificate")
	})
	c.step("plans for each context, whatever becomes of the others", func(t *testing.T) {
		config, err := clientcmd.LoadFromFile(c.lab.Kubeconfig)
		c.Must(err)
		output, code := c.command(noScoring, "plan", "-f", "-", "--context", "lost", "--context", config.CurrentContext)
		if lines := strings.Split(output, "\n"); code != 2 || len(lines) != 4 || !strings.Contains(lines[1], "no answer") || !strings.Contains(lines[2], profile) {
			t.Errorf("it exits with %d: %s", code, output)
		}
	})
	c.step("works with the docs' ClusterRole, which reads no Secret", func(t *testing.T) {
		c.bindDocumentedRole("reader")
		if p := c.plan(noScoring, "--as", "reader"); !cmp.Equal(p.Change, want.Change) || !strings.Contains(fmt.Sprint(p.Notes), "no dry run was made") {
			t.Errorf("got %+v", p)
		}
		p := c.plan(schedulerHead+"spec: {}", "--as", "reader")
		if notes := fmt.Sprint(p.Notes); p.Action != plan.Nothing || !strings.Contains(notes, "assumes that they are unchanged") || strings.Contains(notes, "already seen") {
			t.Errorf("with no change: %+v", p)
		}
		if p := c.plan(secretHead(scheduler.RecoveryToken)+"stringData: {token: s3cret}", "--as", "reader"); p.Action != plan.Revision {
			t.Errorf("with a Secret: %+v", p)
		}
		output, _ := c.command(operatorHead+"spec: {logLevel: Loud}", "plan", "-f", "-", "--as", "reader")
		requireContains(t, output, `spec.logLevel is "Loud"`)
		output, _ = c.command("", "plan", "--as", "nobody")
		requireContains(t, output, "Error:", "forbidden")
	})
	c.step("shows what is pending apart", func(t *testing.T) {
		c.as("alice")
		c.SetLogLevel(operatorv1.Debug)
		c.requirePlan(noScoring, 1, "From the files: "+profile, "Already pending: kubescheduler/cluster spec.logLevel: Normal -> Debug (by alice)", "Both together:")
		c.requirePlan(operatorHead+"spec: {logLevel: Normal}", 0, "No revision", "spec.logLevel: Debug -> Normal", "Both together: nothing")
		c.SetLogLevel(operatorv1.Normal)
	})
	c.step("takes another operator's templates for no change", func(t *testing.T) {
		stock.RespellSources(c.Admin)
		c.SetValue(scheduler.Pod, 0, scheduler.VersionKey, "stock")
		stock.Revise(c.Admin)
		c.requirePlan(noScoring, 2, "the operator is not known to run")
		stock.HoldLease(c.Admin)
		if p := c.plan(""); p.Action != plan.Nothing {
			t.Errorf("with nothing proposed: %+v", p)
		}
		if p := c.plan(noScoring); !cmp.Equal(p.Change, want.Change) || p.Revision != 3 || !strings.Contains(fmt.Sprint(p.Notes), "this command's templates") {
			t.Errorf("with a file: %+v", p)
		}
		c.EditScheduler(func(s *configv1.SchedulerSpec) { s.Policy.Name = "old" })
		stock.LeaveDegraded(c.Admin, targetConfigDegraded)
		c.requirePlan(noScoring, 2, "Already pending: refused:", "no longer reads policies")
		c.requirePlan(noScoring+"  policy: {name: ''}", 1, profile)
	})
}
