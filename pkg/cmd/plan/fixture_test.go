package plan

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/builder"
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

func TestMain(m *testing.M) {
	builder.ServeIfAsked()
	os.Exit(m.Run())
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
	links files
	args  string
	code  int
	says  string
}

func runCases(t *testing.T, cases []planCase) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			output, code := c.run(t)
			requireAnswer(t, output, code, c.code, c.says)
		})
	}
}

// requireAnswer takes "..." in says for any text.
func requireAnswer(t fatal, output string, code, wantCode int, says string) {
	t.Helper()
	pattern := strings.ReplaceAll(regexp.QuoteMeta(says), `\.\.\.`, ".*")
	if code != wantCode || !regexp.MustCompile(pattern).MatchString(strings.Join(strings.Fields(output), " ")) {
		t.Fatalf("got exit code %d, want %d and %q:\n%s", code, wantCode, says, output)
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
	write(t, "dump", dumped)
	write(t, ".", c.files)
	link(t, c.links)
	args := append([]string{"--from-dir", "dump"}, strings.Fields(c.args)...)
	if c.stdin != "" {
		args = append(args, "-f", "-")
	}
	return execute(t, c.stdin, args...)
}

// link makes each name a link to its target.
func link(t fatal, links files) {
	for name, target := range links {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.RemoveAll(name), os.Symlink(target, name)); err != nil {
			t.Fatalf("%v", err)
		}
	}
}

// fatal is a test, or one round of a property test.
type fatal interface {
	Helper()
	Fatalf(format string, args ...any)
	Context() context.Context
}

func write(t fatal, dir string, content files) {
	if err := mustgather.Write(dir, content); err != nil {
		t.Fatalf("%v", err)
	}
}

// execute runs the command, and returns all that it prints.
func execute(t fatal, stdin string, args ...string) (output string, code int) {
	t.Helper()
	var out bytes.Buffer
	cmd := NewCommand()
	cmd.SilenceUsage, cmd.SilenceErrors = true, true
	cmd.SetArgs(args)
	cmd.SetIn(strings.NewReader(stdin))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	if err := cmd.ExecuteContext(t.Context()); err != nil {
		out.WriteString(err.Error())
		code = err.(interface{ ExitCode() int }).ExitCode()
	}
	if strings.Contains(out.String(), mustgather.Planted) {
		t.Fatalf("it printed a secret:\n%s", &out)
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

// with returns the files after some edits. An empty one removes its file.
func with(all files, edits ...files) files {
	edits, all = append([]files{all}, edits...), files{}
	for _, edit := range edits {
		maps.Copy(all, edit)
	}
	maps.DeleteFunc(all, func(_, content string) bool { return content == "" })
	return all
}
