//go:build gate

package plan

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// run fails the test if the tool is missing.
func run(t fatal, tool string, args ...string) (output string, err error) {
	t.Helper()
	if _, err := exec.LookPath(tool); err != nil {
		t.Fatalf("these tests need %s; `make test-gate` fetches all but git", tool)
	}
	out, err := exec.Command(tool, args...).Output()
	return string(out), err
}

func git(t fatal, args ...string) string {
	t.Helper()
	out, err := run(t, "git", append([]string{"-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
	if err != nil {
		t.Fatalf("git %q: %v: %s", args, err, err.(*exec.ExitError).Stderr)
	}
	return out
}

// repo is a git repository, and the working directory. Its main branch has the files.
type repo struct {
	*testing.T
	files files
	dump  string
}

func newRepo(t *testing.T, content files) repo {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	r := repo{T: t, files: content, dump: t.TempDir()}
	write(t, r.dump, usualDump)
	t.Chdir(t.TempDir())
	write(t, ".", content)
	git(t, "init", "--quiet", "--initial-branch=main")
	// The Applications name it by another protocol.
	git(t, "remote", "add", "origin", "git@git.example.com:platform/clusters")
	r.commit()
	return r
}

func (r repo) commit() {
	git(r, "add", "--all")
	git(r, "commit", "--quiet", "--allow-empty", "--message=Change")
}

func (r repo) plan(args ...string) (output string, code int) {
	return execute(r, "", append([]string{"--from-dir", r.dump}, args...)...)
}

func (r repo) require(code int, says string, args ...string) {
	r.Helper()
	output, got := r.plan(args...)
	requireAnswer(r, output, got, code, says)
}

// pullRequest is a branch off main. An empty edit removes its file.
type pullRequest struct {
	name         string
	edits, links files
	// args follow `--base main`. They default to the whole repository.
	args string
	code int
	says string
}

func (r repo) open(pr pullRequest) {
	git(r, "checkout", "--quiet", "--force", "-B", "change", "main")
	for name := range maps.Keys(pr.edits) {
		if err := os.RemoveAll(name); err != nil {
			r.Fatal(err)
		}
		// git keeps no empty folder.
		for dir := filepath.Dir(name); dir != "." && os.Remove(dir) == nil; {
			dir = filepath.Dir(dir)
		}
	}
	write(r, ".", with(files{}, pr.edits))
	link(r, pr.links)
	r.commit()
}

func (r repo) review(requests ...pullRequest) {
	for _, pr := range requests {
		r.Run(pr.name, func(t *testing.T) {
			r := repo{t, r.files, r.dump}
			r.open(pr)
			args := strings.Fields(pr.args)
			if len(args) == 0 {
				args = []string{"."}
			}
			r.require(pr.code, pr.says, append([]string{"--base", "main"}, args...)...)
		})
	}
}

// edit returns one file with a replacement.
func (r repo) edit(name, from, to string) files {
	if !strings.Contains(r.files[name], from) {
		r.Fatalf("%s has no %q", name, from)
	}
	return files{name: strings.Replace(r.files[name], from, to, 1)}
}
