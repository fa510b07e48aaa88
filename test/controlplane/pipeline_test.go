//go:build oc

package controlplane

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

type workflowStep struct {
	Uses, Run, If string
	Env           map[string]string
	With          struct {
		FetchDepth int `json:"fetch-depth"`
	}
}

// documentedSteps returns the job of docs/pipeline.md, once actionlint has accepted it.
func (c *cluster) documentedSteps() []workflowStep {
	page, err := os.ReadFile("../../docs/pipeline.md")
	c.Must(err)
	block := regexp.MustCompile("(?s)```yaml\n(name: .*?)```").FindSubmatch(page)
	if block == nil {
		c.t.Fatal("the page has no workflow")
	}
	if out, err := exec.Command("actionlint", c.file(c.t.TempDir(), "plan.yaml", string(block[1]))).CombinedOutput(); err != nil {
		c.t.Fatalf("actionlint, which `make tools-gate` fetches: %v\n%s", err, out)
	}
	var workflow struct {
		Jobs map[string]struct{ Steps []workflowStep }
	}
	c.Must(yaml.Unmarshal(block[1], &workflow))
	return workflow.Jobs["plan"].Steps
}

func TestWithOcThePipelinesJobRuns(t *testing.T) {
	c := withNodes(t, "a")
	steps := c.documentedSteps()
	c.bindDocumentedRole("pipeline")
	config, err := clientcmd.LoadFromFile(c.lab.Kubeconfig)
	c.Must(err)
	config.AuthInfos[config.Contexts[config.CurrentContext].AuthInfo].Impersonate = "pipeline"
	kubeconfig, err := clientcmd.Write(*config)
	c.Must(err)

	path, pathErr := lab.PluginBinary()
	plugin, err := os.ReadFile(path)
	c.Must(errors.Join(pathErr, err))
	downloads := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(plugin) }))
	defer downloads.Close()
	const pullRequest = "https://git.example.com/platform/clusters/pull/7"
	expressions := map[string]string{
		"${{ vars.OC_SCHEDULER_URL }}":              downloads.URL,
		"${{ vars.OC_SCHEDULER_SHA256 }}":           fmt.Sprintf("%x", sha256.Sum256(plugin)),
		"${{ secrets.PLAN_KUBECONFIG }}":            string(kubeconfig),
		"${{ github.token }}":                       "token",
		"${{ github.event.pull_request.html_url }}": pullRequest,
	}
	home := t.TempDir()
	c.Must(os.Chmod(c.file(home, "gh", "#!/bin/sh\necho \"$1 $2 $3 $4\" >\"$RUNNER_TEMP/posted\"\ncat \"$5\" >>\"$RUNNER_TEMP/posted\"\n"), 0o700))
	shell := func(dir, script string, env ...string) (output string, code int) {
		cmd := exec.CommandContext(t.Context(), "bash", "-ec", script)
		cmd.Dir, cmd.Env = dir, append(env, "HOME="+home, "PATH="+home+string(os.PathListSeparator)+os.Getenv("PATH"))
		out, _ := cmd.CombinedOutput()
		return string(out), cmd.ProcessState.ExitCode()
	}
	mustRun := func(dir, script string) {
		if output, code := shell(dir, script); code != 0 {
			t.Fatalf("%s: %s", script, output)
		}
	}
	const hook = "apiVersion: batch/v1\nkind: Job\nmetadata: {name: j}\nspec: {template: {spec: {containers: [{args: [oc, edit, scheduler]}]}}}\n"
	origin := t.TempDir()
	c.file(origin, "prod/kustomization.yaml", "resources: [scheduler.yaml, hook.yaml]\n")
	c.file(origin, "prod/scheduler.yaml", schedulerHead+"spec: {}\n")
	c.file(origin, "prod/hook.yaml", hook)
	mustRun(origin, `git config --global user.name Test; git config --global user.email test@example.com
		git init --initial-branch=main; git add --all; git commit --message=Start`)

	for _, pr := range []struct {
		file, content string
		code          int
		says          string
	}{
		{"app.yaml", unrelated, 0, "### kube-scheduler: no revision"},
		{"prod/scheduler.yaml", noScoring, 1, "### kube-scheduler: revision 2"},
		{"prod/hook.yaml", hook + "status: {}\n", 2, "it is inside a Job"},
	} {
		mustRun(origin, "git checkout -B change main")
		c.file(origin, pr.file, pr.content)
		mustRun(origin, "git add --all; git commit --message=Change; git checkout -B merge main; git merge --no-ff --no-edit change")

		workspace, temp, result, log := t.TempDir(), t.TempDir(), 0, ""
		for _, step := range steps {
			if step.Uses != "" {
				mustRun(workspace, fmt.Sprintf("git clone --depth=%d --branch=merge 'file://%s' .", step.With.FetchDepth, origin))
				continue
			} else if result != 0 && step.If != "${{ !cancelled() }}" {
				continue
			}
			env := []string{"RUNNER_TEMP=" + temp}
			for name, expression := range step.Env {
				env = append(env, name+"="+expressions[expression])
			}
			output, code := shell(workspace, step.Run, env...)
			result, log = max(result, code), log+output
		}
		posted, err := os.ReadFile(filepath.Join(temp, "posted"))
		if err != nil || result != pr.code {
			t.Fatalf("with %s the job ends with %d: %v\n%s%s", pr.file, result, err, log, posted)
		}
		requireContains(t, string(posted), "pr comment "+pullRequest+" --body-file", pr.says)
	}
}
