package gitrepo

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Export writes a commit's files into a new folder, as a checkout would. `git archive` would leave out what is
// marked export-ignore. It returns the submodules that have changed since, and of which a side cannot be read.
func (r Repo) Export(ctx context.Context, commit, dir string) (unread []string, err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "plan-index-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	index := []string{"GIT_INDEX_FILE=" + filepath.Join(scratch, "index")}
	for _, args := range [][]string{{"read-tree", commit}, {"checkout-index", "--all", "--prefix=" + filepath.ToSlash(dir) + "/"}} {
		if _, err := git(ctx, r.Root, index, args...); err != nil {
			return nil, fmt.Errorf("git cannot read commit %.12s: %w", commit, err)
		}
	}

	was, err := r.submodules(ctx, index)
	if err != nil {
		return nil, err
	}
	is, err := r.submodules(ctx, nil)
	if err != nil {
		return nil, err
	}
	either := maps.Clone(is)
	maps.Copy(either, was)
	for _, path := range slices.Sorted(maps.Keys(either)) {
		inner := Repo{Root: filepath.Join(r.Root, path)}
		_, err := os.Stat(filepath.Join(inner.Root, ".git"))
		var below []string
		if err == nil && was[path] != "" {
			below, err = inner.Export(ctx, was[path], filepath.Join(dir, path))
		}
		if err != nil && was[path] != is[path] {
			unread = append(unread, path)
		}
		for _, name := range below {
			unread = append(unread, path+"/"+name)
		}
	}
	return unread, nil
}

// submodules returns the commit of each one in an index.
func (r Repo) submodules(ctx context.Context, env []string) (map[string]string, error) {
	entries, err := git(ctx, r.Root, env, "ls-files", "--stage", "-z")
	commits := map[string]string{}
	for entry := range strings.SplitSeq(entries, "\x00") {
		if entry, isSubmodule := strings.CutPrefix(entry, "160000 "); isSubmodule {
			commit, path, _ := strings.Cut(entry, "\t")
			commits[path], _, _ = strings.Cut(commit, " ")
		}
	}
	return commits, err
}
