package dump

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"syscall"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Stdin is the location that stands for standard input.
const Stdin = "-"

// Search says what to look for.
type Search struct {
	Needs
	Stdin io.Reader
	// Progress, if not nil, hears how many bytes of the archives have been passed. It is called by one
	// goroutine at a time. total is 0 for a stream.
	Progress func(done, total int64)
}

// ErrNoDump is the Err for a location that holds none.
var ErrNoDump = errors.New("holds no dump")

// Map gives use each dump under the locations, on every core, and returns the results in order. A
// location is a folder or an archive, or a path that goes on into an archive. use gets at least one
// Dump for each, if only to hear why there is none.
func Map[T any](s Search, locations []string, use func(Dump) T) []T {
	m := mapper[T]{Search: s, use: use, workers: make(chan struct{}, runtime.GOMAXPROCS(0)), meter: &meter{report: s.Progress}}
	return inParallel(locations, func(location string) []T {
		results := m.location(location)
		if len(results) == 0 {
			source := (&tree{location: location}).source("")
			results = []T{use(Dump{Source: source, Err: fmt.Errorf("%s %w", source, ErrNoDump)})}
		}
		return results
	})
}

type mapper[T any] struct {
	Search
	use   func(Dump) T
	meter *meter
	// workers bounds the memory. A place in it is never held while waiting for another.
	workers chan struct{}
}

func (m mapper[T]) work(job func()) {
	m.workers <- struct{}{}
	defer func() { <-m.workers }()
	job()
}

// inParallel has its own limit, which bounds the archives that are open at a time.
func inParallel[A, T any](items []A, each func(A) []T) []T {
	results := make([][]T, len(items))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, item := range items {
		group.Go(func() error {
			results[i] = each(item)
			return nil
		})
	}
	_ = group.Wait()
	return slices.Concat(results...)
}

func (m mapper[T]) useAll(dumps []Dump) []T {
	return inParallel(dumps, func(d Dump) (result []T) {
		m.work(func() { result = []T{m.use(d)} })
		return result
	})
}

func (m mapper[T]) location(given string) []T {
	if given == Stdin {
		return m.archive(given, "", true)
	}
	location, inside := filepath.Clean(given), ""
	info, err := os.Stat(location)
	for errors.Is(err, syscall.ENOTDIR) {
		location, inside = filepath.Dir(location), path.Join(filepath.Base(location), inside)
		info, err = os.Stat(location)
	}
	switch {
	case err != nil:
		return m.useAll([]Dump{{Source: given, Err: err}})
	case !info.IsDir():
		return m.archive(location, inside, true)
	}
	f := readFolder(m.Needs, location)
	dumps, archives := f.dumps(), f.archives()
	if f.roots.Has("") {
		for _, other := range archives {
			dumps[0].Gaps = append(dumps[0].Gaps, "an archive inside the dump was not read: "+other)
		}
		archives = nil
	}
	return append(m.useAll(dumps), inParallel(archives, func(file string) []T { return m.archive(file, "", false) })...)
}

// archive is silent about a file that was not asked for by name, and is no archive.
func (m mapper[T]) archive(location, inside string, askedFor bool) []T {
	var a *archive
	m.work(func() {
		var lacking sets.Set[string]
		// A tar has a file's content under the first of its names only, and that may not be a needed one.
		a, lacking = m.pass(location, askedFor, nil)
		if len(lacking) > 0 && a.reopens {
			a.spool.close()
			a, _ = m.pass(location, askedFor, lacking)
		}
	})
	defer a.spool.close()
	a.inside = inside
	return m.useAll(a.dumps())
}

func (m mapper[T]) pass(location string, askedFor bool, linked sets.Set[string]) (a *archive, lacking sets.Set[string]) {
	a = &archive{tree: newTree(m.Needs, location), spool: &spool{}, links: map[string]string{}, linked: linked}
	content, done, err := m.open(location)
	if err == nil {
		defer done()
		_, a.reopens = content.(seekable)
		err = a.unpack("", content, 0, 0)
		if !askedFor {
			err = unlessForeign(filepath.ToSlash(location), err)
		}
	}
	if err != nil {
		a.faults = append(a.faults, fault{err: err, refused: errors.Is(err, errLimit) || errors.Is(err, errSpool)})
	}
	return a, a.resolveLinks()
}

func (m mapper[T]) open(location string) (content io.Reader, done func(), err error) {
	if location == Stdin {
		return m.meter.stream(m.Stdin), func() {}, nil
	}
	file, err := os.Open(location)
	if err != nil {
		return nil, nil, err
	}
	done = func() { _ = file.Close() }
	if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
		return m.meter.file(file, info.Size()), done, nil
	}
	// A pipe, as from <(curl ...).
	return m.meter.stream(file), done, nil
}
