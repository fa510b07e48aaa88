package plan

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

const (
	schedulerHead = "apiVersion: config.openshift.io/v1\nkind: Scheduler\nmetadata:\n  name: cluster\n"
	operatorHead  = "apiVersion: operator.openshift.io/v1\nkind: KubeScheduler\nmetadata:\n  name: cluster\n"
	apiServerHead = "apiVersion: config.openshift.io/v1\nkind: APIServer\nmetadata:\n  name: cluster\n"
	ingressHead   = "apiVersion: operator.openshift.io/v1\nkind: IngressController\nmetadata: {name: default, namespace: openshift-ingress-operator}\n"
	noScoring     = schedulerHead + "spec:\n  profile: NoScoring\n"
	emptySpec     = schedulerHead + "spec: {}\n"
	unrelated     = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: app, namespace: shop}\ndata: {a: b}\n"
	newProfile    = "LowNodeUtilization -> NoScoring"
)

var serverCA, ingressChain, otherChain = newCA("server"), newCA("ingress-operator@1"), newCA("apps")

func newCA(name string) string {
	ca, err := pki.NewCA(name)
	if err != nil {
		panic(err)
	}
	return string(ca.PEM())
}

type files = map[string]string

// planCase is one run of `plan` in a folder that holds some files, and a stock cluster's dump.
type planCase struct {
	name string
	// cluster and dump edit the cluster, and then its dump's files.
	cluster func(*mustgather.Stock)
	dump    func(files)
	// stdin is given with -f -, unless it is empty.
	stdin string
	files files
	args  string
	code  int
	says  string
}

func runCases(t *testing.T, cases []planCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			output, code := c.run(t)
			if code != c.code || !strings.Contains(strings.Join(strings.Fields(output), " "), c.says) {
				t.Errorf("got exit code %d, want %d and %q:\n%s", code, c.code, c.says, output)
			}
		})
	}
}

// usualDump is that of a cluster that no case has edited.
var usualDump = mustgather.NewStock(serverCA, ingressChain).Files()

func (c planCase) run(t *testing.T) (output string, code int) {
	t.Helper()
	dumped := maps.Clone(usualDump)
	if c.cluster != nil {
		cluster := mustgather.NewStock(serverCA, ingressChain)
		c.cluster(cluster)
		dumped = cluster.Files()
	}
	if c.dump != nil {
		c.dump(dumped)
	}
	t.Chdir(t.TempDir())
	if err := errors.Join(mustgather.Write("dump", dumped), mustgather.Write(".", c.files)); err != nil {
		t.Fatal(err)
	}
	args := append([]string{"--from-dir", "dump"}, strings.Fields(c.args)...)
	if c.stdin != "" {
		args = append(args, "-f", "-")
	}

	var out bytes.Buffer
	cmd := NewCommand()
	cmd.SilenceUsage, cmd.SilenceErrors = true, true
	cmd.SetArgs(args)
	cmd.SetIn(strings.NewReader(c.stdin))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	if err := cmd.ExecuteContext(t.Context()); err != nil {
		out.WriteString(err.Error())
		code = err.(interface{ ExitCode() int }).ExitCode()
	}
	if strings.Contains(out.String(), mustgather.Planted) {
		t.Errorf("it printed a secret:\n%s", &out)
	}
	return out.String(), code
}

// without removes the dump's files whose names hold any of the words.
func without(words ...string) func(files) {
	return func(dumped files) {
		maps.DeleteFunc(dumped, func(name, _ string) bool {
			return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
		})
	}
}

func indent(text string, spaces int) string {
	pad := strings.Repeat(" ", spaces)
	return pad + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+pad) + "\n"
}

func withProfile(s *mustgather.Stock) { s.Scheduler.Spec.Profile = configv1.NoScoring }
