//go:build oc

package controlplane

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// example is a command in a console block of the docs, and the output shown for it.
type example struct{ command, output string }

var consoleBlock = regexp.MustCompile("(?s)```console\n(.*?)```")

func examplesOf(t *testing.T, page string) (examples []example) {
	text, err := os.ReadFile(filepath.Join("../..", page))
	for _, block := range consoleBlock.FindAllStringSubmatch(string(text), -1) {
		for _, part := range strings.Split("\n"+block[1], "\n$ ")[1:] {
			command, output, _ := strings.Cut(part, "\n")
			examples = append(examples, example{command, output})
		}
	}
	if len(examples) == 0 {
		t.Fatalf("%s has no example: %v", page, err)
	}
	return examples
}

var varying = regexp.MustCompile(`sha256:[0-9a-f]+|\d+`)

// shape drops what differs from run to run: numbers, fingerprints and the widths of columns.
func shape(text string) string {
	var lines []string
	for line := range strings.Lines(strings.TrimSpace(varying.ReplaceAllString(text, "0"))) {
		lines = append(lines, strings.Join(strings.Fields(line), " ")+"\n")
	}
	return strings.Join(lines, "")
}

// matches takes a line of "..." for any lines, and "..." within a line for any text.
func (e example) matches(output string) bool {
	pattern := regexp.MustCompile(`(?m)^\\\.\\\.\\\.\n`).ReplaceAllLiteralString(regexp.QuoteMeta(shape(e.output)), `(?:.*\n)*`)
	return regexp.MustCompile(`^` + strings.ReplaceAll(pattern, `\.\.\.`, `.*`) + `$`).MatchString(shape(output))
}

func TestWithOcTheDocsExamplesGiveTheOutputShown(t *testing.T) {
	c := installed(t)
	// A rollout of less than a second would be shown without its time.
	const rolloutTakes = 2 * time.Second
	c.AddNode("master-0")
	time.Sleep(rolloutTakes)
	c.PlayRollout(1)

	dir := t.TempDir()
	binary, err := lab.PluginBinary()
	c.Must(errors.Join(err, os.Symlink(binary, filepath.Join(dir, "oc-scheduler"))))
	if out, err := exec.CommandContext(t.Context(), "go", "run", "../demo", filepath.Join(dir, "_output/demo")).CombinedOutput(); err != nil {
		t.Fatalf("the demo: %v\n%s", err, out)
	}
	shell := func(script string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), "bash", "-c", script)
		cmd.Dir, cmd.Env = dir, []string{"HOME=" + dir, "KUBECONFIG=" + c.lab.Kubeconfig, "PATH=" + dir + string(os.PathListSeparator) + os.Getenv("PATH")}
		return cmd
	}
	c.file(dir, "cases/0430.tar.gz", "<html>")
	c.file(dir, "kubeconfig.yaml", c.Command("kubeconfig", "--server", lab.SeedURL, "--format", "yaml"))
	c.file(dir, "moved.json", c.Command("kubeconfig", "--server", lab.MovedURL))
	c.Must(shell("tar -czf cases/0417.tar.gz -C _output/demo must-gather && cp cases/0417.tar.gz cases/0422.tar.gz").Run())

	// The pages follow one cluster, in this order.
	for _, page := range []string{"README.md", "docs/configuration.md", "docs/terms.md", "docs/relocation.md", "docs/plan.md", "docs/pipeline.md", "docs/revisions.md", "docs/downtime.md", "docs/diff.md", "docs/custom-configuration.md"} {
		for _, e := range examplesOf(t, page) {
			if name, shown := strings.CutPrefix(e.command, "cat "); shown {
				c.file(dir, name, e.output)
			}
			printed, finish := c.background(shell(e.command))
			if strings.HasSuffix(e.command, "--wait") {
				next := c.Operator().Status.NodeStatuses[0].CurrentRevision + 1
				printed(fmt.Sprint("installing ", next))
				time.Sleep(rolloutTakes)
				c.PlayRollout(next)
			}
			// Several examples exit with 1 on purpose.
			if output, _ := finish(); !e.matches(output) {
				t.Errorf("%s shows this for `%s`:\n%s\nbut it prints:\n%s", page, e.command, e.output, output)
			}
		}
	}
	if (example{output: "Check: passed\n...\n"}).matches("Check: failed\n") {
		t.Error("another word passes for the same shape")
	}
}
