package manifest

import (
	"context"
	"errors"
	"io"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
)

// Sources are the command's arguments about files.
type Sources struct {
	// Files are files, folders, and Stdin. Recursive says that the subfolders count too.
	Files     []string
	Recursive bool
	// Kustomizations are folders to build. Only these may fetch.
	Kustomizations []string
	// The old side is in Deleted, or is the same paths at the git revision Base.
	Deleted []string
	Base    string
	// Exclude has patterns of paths.
	Exclude []string
	// RepoURLs name the repository, besides its remotes.
	RepoURLs   []string
	EnableHelm bool
	// Timeout, if set, is the builder's.
	Timeout time.Duration
	Stdin   io.Reader
}

// Stdin is the path that stands for standard input.
const Stdin = "-"

// IsEmpty reports whether no source is given.
func (s Sources) IsEmpty() bool { return len(s.Files)+len(s.Kustomizations)+len(s.Deleted) == 0 }

// Read reads both sides, and returns how they differ. It fails only if it can say nothing about them.
func Read(ctx context.Context, sources Sources) (Set, error) {
	common, err := newCommon(sources)
	if err != nil {
		return Set{}, err
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	before, after := common.newSide(ctx), common.newSide(ctx)
	before.isOld = true
	defer before.builder.Close()
	defer after.builder.Close()

	applied := slices.Concat(argumentsOf(sources.Files, false), argumentsOf(sources.Kustomizations, true))
	readBefore := func() error { return before.read(argumentsOf(sources.Deleted, false)) }
	if sources.Base != "" {
		base, err := openBase(ctx, sources, applied, after)
		if err != nil {
			return Set{}, err
		}
		defer base.close()
		readBefore = func() error { return base.read(before, applied) }
	}
	stopOn := func(err error) {
		if err != nil {
			cancel(err)
		}
	}
	together(func() { stopOn(after.read(applied)) }, func() { stopOn(readBefore()) })
	together(func() { after.complete(before) }, func() { before.complete(after) })
	if ctx.Err() != nil {
		return Set{}, context.Cause(ctx)
	}
	set := compare(before, after)
	if len(applied) == 0 || after.hasObject() || sources.Base != "" {
		return set, nil
	}
	return set, whyNothing(set)
}

func together(first, second func()) {
	var group sync.WaitGroup
	group.Go(first)
	second()
	group.Wait()
}

// whyNothing takes files without an object. A pipeline whose first step failed gives those, and that must not pass for no change.
func whyNothing(set Set) error {
	var faults []error
	for _, fault := range set.NotJudged {
		faults = append(faults, errors.New(fault.String()))
	}
	if faults != nil || len(set.Unchanged)+len(set.Excluded) > 0 {
		return errors.Join(faults...)
	}
	return errors.New("-f or -k names no object; " +
		"of a folder only the .json, .yaml and .yml files are applied, and its subfolders only with -R")
}

// common is what the two sides share.
type common struct {
	Sources
	patterns []pattern
	helm     string
	// cwd is the real path of the working directory.
	cwd string
	// scans holds a func() []*meaning for each text, so that what both sides have is parsed once.
	scans sync.Map
}

func newCommon(sources Sources) (c *common, err error) {
	c = &common{Sources: sources, cwd: gitrepo.RealPath(".")}
	if sources.EnableHelm {
		c.helm, err = exec.LookPath("helm")
		if err != nil {
			return nil, errors.New("--enable-helm runs helm, which is not on the PATH; install it, or leave out the flag")
		}
	}
	c.patterns, err = patternsOf(sources.Exclude)
	return c, err
}
