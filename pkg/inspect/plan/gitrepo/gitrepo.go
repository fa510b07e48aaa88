// Package gitrepo asks the user's git about a checkout. It changes nothing there.
package gitrepo

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
)

// Repo is a checkout.
type Repo struct {
	// Root is the real path of its top folder.
	Root string
	// URLs are those of its remotes.
	URLs []string
	// Branches are those that a change in it may be merged into.
	Branches []string
}

// Find returns the checkout that holds a folder.
func Find(ctx context.Context, dir string) (Repo, error) {
	root, err := git(ctx, dir, nil, "rev-parse", "--show-toplevel")
	if errors.Is(err, exec.ErrNotFound) {
		return Repo{}, errors.New("git is not on the PATH")
	} else if err != nil {
		return Repo{}, fmt.Errorf("%s is in no git repository that git can read: %w", dir, err)
	}
	r := Repo{Root: RealPath(root), Branches: []string{"main", "master"}}
	// Each of these fails only if there is no such thing.
	remotes, _ := git(ctx, root, nil, "config", "--get-regexp", `^remote\..*\.url$`)
	for line := range strings.Lines(remotes) {
		_, url, _ := strings.Cut(strings.TrimSpace(line), " ")
		r.URLs = append(r.URLs, url)
	}
	for _, head := range []string{"HEAD", "refs/remotes/origin/HEAD"} {
		ref, _ := git(ctx, root, nil, "symbolic-ref", "--quiet", head)
		r.addBranches(ref)
	}
	return r, nil
}

var branchPrefix = regexp.MustCompile(`^refs/(heads|remotes/[^/]+)/`)

func (r *Repo) addBranches(refs string) {
	for ref := range strings.FieldsSeq(refs) {
		if branchPrefix.MatchString(ref) {
			r.Branches = append(r.Branches, branchPrefix.ReplaceAllString(ref, ""))
		}
	}
}

// Resolve returns the commit that ref names. If that is a branch, it becomes one of the Branches.
func (r *Repo) Resolve(ctx context.Context, ref string) (commit string, err error) {
	if strings.HasPrefix(ref, "-") {
		return "", fmt.Errorf("%q is no git revision, since it starts with a dash", ref)
	}
	commit, err = git(ctx, r.Root, nil, "rev-parse", "--verify", "--quiet", ref+"^{commit}")
	if err == nil {
		branch, _ := git(ctx, r.Root, nil, "rev-parse", "--symbolic-full-name", ref)
		r.addBranches(branch)
		return commit, nil
	}
	if shallow, _ := git(ctx, r.Root, nil, "rev-parse", "--is-shallow-repository"); shallow == "true" {
		return "", fmt.Errorf("this is a shallow clone, and it lacks %q; "+
			"fetch that first, or clone with more history (fetch-depth in GitHub Actions)", ref)
	}
	return "", fmt.Errorf("the repository in %s has no commit %q; check the name, or fetch it first", r.Root, ref)
}

// address takes the host and the path out of https://user@host:443/path.git, and out of git@host:path.
var address = regexp.MustCompile(`^(?:\w+://(?:[^/]*@)?([^/:]*)(?::\d*)?|(?:[^/]*@)?([^/:]+):)?/*(.*?)(?:\.git)?/*$`)

// IsAt reports whether a URL names this repository, by whichever protocol.
func (r Repo) IsAt(url string) bool {
	plain := func(url string) string {
		return address.ReplaceAllString(strings.ToLower(strings.TrimSpace(url)), "$1$2/$3")
	}
	return url != "" && slices.ContainsFunc(r.URLs, func(own string) bool { return plain(own) == plain(url) })
}

// Tracks reports whether whoever deploys that revision gets a change once it is merged.
func (r Repo) Tracks(revision string) bool {
	return revision == "" || revision == "HEAD" || slices.Contains(r.Branches, strings.TrimPrefix(revision, "refs/heads/"))
}

// git runs no hook, and keeps to an index of one file.
func git(ctx context.Context, dir string, env []string, args ...string) (string, error) {
	var options []string
	for _, option := range []string{"hooksPath=" + os.DevNull, "fsmonitor=", "splitIndex=false", "sparseCheckout=false"} {
		options = append(options, "-c", "core."+option)
	}
	var stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "git", append(options, args...)...)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), env...), &stderr
	out, err := cmd.Output()
	if _, failed := errors.AsType[*exec.ExitError](err); failed {
		first, _, _ := strings.Cut(stderr.String(), "\n")
		err = errors.New(cmp.Or(mask.Line(first, 300), err.Error()))
	}
	return strings.TrimRight(string(out), "\r\n"), err
}

// RealPath is absolute and has no link, as far as the path exists.
func RealPath(path string) string {
	if !filepath.IsAbs(path) {
		// filepath.Abs would take ".." from $PWD, which may have a link in it.
		dir, _ := os.Getwd()
		dir, _ = filepath.EvalSymlinks(dir)
		path = filepath.Join(dir, path)
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	} else if parent := filepath.Dir(path); parent != path {
		return filepath.Join(RealPath(parent), filepath.Base(path))
	}
	return path
}

// Holds reports whether a path is a folder, or lies below it. It goes by the names alone.
func Holds(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

// Rel returns a path from the Root. It keeps the links inside the checkout, which may lead elsewhere at another commit.
func (r Repo) Rel(path string) (rel string, isInside bool) {
	if !filepath.IsAbs(path) {
		path = filepath.Join(RealPath("."), path)
	}
	if parent := filepath.Dir(path); parent != path {
		if rel, isInside := r.Rel(parent); isInside {
			return filepath.Join(rel, filepath.Base(path)), true
		}
	}
	rel, err := filepath.Rel(r.Root, RealPath(path))
	return rel, err == nil && filepath.IsLocal(rel)
}

// Ignored returns the files and folders that git ignores, by their paths from the Root.
func (r Repo) Ignored(ctx context.Context) (sets.Set[string], error) {
	list, err := git(ctx, r.Root, nil, "ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z")
	paths := sets.New[string]()
	for path := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == 0 }) {
		paths.Insert(filepath.Clean(path))
	}
	return paths, err
}
