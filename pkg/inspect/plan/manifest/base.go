package manifest

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
)

// base is the old side of --base: a commit's files, in a temporary folder.
type base struct {
	checkout    gitrepo.Repo
	commit, dir string
}

// openBase finds the commit. It gives each argument its place in the checkout, and tells the new side of that.
func openBase(ctx context.Context, sources Sources, arguments []argument, after *side) (*base, error) {
	if len(arguments) == 0 {
		return nil, errors.New("--base needs the paths to compare; give . for all of this folder")
	}
	// The paths may have been deleted.
	dir := arguments[0].path
	for !isFolder(dir) && filepath.Dir(dir) != dir {
		dir = filepath.Dir(dir)
	}
	checkout, err := gitrepo.Find(ctx, gitrepo.RealPath(dir))
	if err != nil {
		return nil, fmt.Errorf("--base: %w", err)
	}
	checkout.URLs = append(checkout.URLs, sources.RepoURLs...)
	b := &base{}
	b.commit, err = checkout.Resolve(ctx, sources.Base)
	if err != nil {
		return nil, fmt.Errorf("--base: %w", err)
	}
	for i, a := range arguments {
		place, isInside := checkout.Rel(a.path)
		if !isInside || a.path == Stdin {
			return nil, fmt.Errorf("--base: %s is not in the repository in %s, so it has no old side", a.path, checkout.Root)
		}
		arguments[i].place, arguments[i].root = place, checkout.Root
	}
	b.checkout, after.repo = checkout, &checkout
	after.ignored, err = checkout.Ignored(ctx)
	if err != nil {
		return nil, fmt.Errorf("--base: %w", err)
	}
	b.dir, err = os.MkdirTemp("", "plan-base-")
	return b, err
}

// close removes the folders side by side, since a disk may make each removal wait.
func (b *base) close() {
	var dirs []string
	_ = filepath.WalkDir(b.dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != b.dir {
			dirs = append(dirs, path)
		}
		return nil
	})
	var group errgroup.Group
	group.SetLimit(16)
	for _, dir := range slices.Backward(dirs) {
		group.Go(func() error { return os.RemoveAll(dir) })
	}
	_, _ = group.Wait(), os.RemoveAll(b.dir)
}

var errSubmodule = errors.New("this submodule has changed, and one of its commits is not here; run `git submodule update --init`")

// read reads the same paths in the commit.
func (b *base) read(before *side, arguments []argument) error {
	export := b.checkout
	export.Root = gitrepo.RealPath(b.dir)
	before.repo, before.label, before.checkout = &export, before.Base+":", b.checkout.Root
	submodules, err := b.checkout.Export(before.ctx, b.commit, export.Root)
	if err != nil {
		return fmt.Errorf("--base: %w", err)
	}
	top := spot{path: export.Root, place: ".", root: export.Root}
	var old []argument
	for _, a := range arguments {
		at := top.join(a.place)
		_, errBefore := os.Stat(at.path)
		if _, err := os.Stat(a.path); err != nil && errBefore != nil {
			return fmt.Errorf("%s is neither in the checkout nor in %s", a.path, before.Base)
		}
		old = append(old, argument{at, a.builds})
	}
	// Any kustomization or Application may lead into one, so it need not lie below an argument.
	for _, path := range submodules {
		if at := top.join(path); !before.isExcluded(at) {
			before.parts = append(before.parts, before.faultAt(at, errSubmodule, digest{})...)
		}
	}
	return before.read(old)
}
