package dump

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
)

const (
	// maxNesting counts archives inside archives, and maxCompressions the layers around one.
	maxNesting      = 4
	maxCompressions = 2
	// maxUnpackedBytes bounds the files of an archive, and so the time that it takes.
	maxUnpackedBytes = 256 << 30
	// headBytes holds a tar's first header, with a long name.
	headBytes = 8 << 10
)

var (
	errNoArchive = errors.New("it is neither a folder nor a tar or zip archive, plain or compressed with gzip, xz, bzip2 or zstd")
	errLimit     = errors.New("over the limit")
)

// archive reads an archive in one pass, and keeps the needed files in a spool.
type archive struct {
	*tree
	spool    *spool
	unpacked int64
	// reopens says that a second pass is possible.
	reopens bool
	// links maps each needed name that is a link to its target.
	links map[string]string
	// linked holds the targets that an earlier pass went by, since their own names are not needed.
	linked sets.Set[string]
}

// seekable lets tar skip what is not needed. A zip can only be read from one.
type seekable interface {
	io.ReadSeeker
	io.ReaderAt
}

// unpack reads the archive whose files go under name. It returns errNoArchive for any other content.
func (a *archive) unpack(name string, content io.Reader, nesting, compressions int) error {
	head := make([]byte, headBytes)
	var headErr error
	if file, ok := content.(seekable); ok {
		n, _ := file.ReadAt(head, 0)
		head = head[:n]
	} else {
		buffered := bufio.NewReaderSize(content, 64<<10)
		head, headErr = buffered.Peek(headBytes)
		content = buffered
	}
	// A tar comes first, because its first name can look like the start of anything.
	switch open := decompressorFor(head); {
	case isTar(head) || isZip(head):
		if nesting == maxNesting {
			return fmt.Errorf("%s is %w of %d archives inside each other", name, errLimit, maxNesting)
		}
		use := func(e entry) error { return a.takeIn(name, e, nesting) }
		if isTar(head) {
			return eachInTar(content, use)
		}
		return a.unzip(content, use)
	case open != nil:
		if compressions == maxCompressions {
			return fmt.Errorf("it is %w of %d layers of compression", errLimit, maxCompressions)
		}
		return a.decompress(name, open, content, nesting, compressions)
	}
	if headErr != nil && headErr != io.EOF {
		return fmt.Errorf("%w, or its start is damaged: %w", errNoArchive, headErr)
	}
	return errNoArchive
}

func (a *archive) decompress(name string, open decompressor, content io.Reader, nesting, compressions int) error {
	plain, err := open(bufio.NewReaderSize(content, 256<<10))
	if err != nil {
		return err
	}
	defer func() { _ = plain.Close() }()
	return a.unpack(name, plain, nesting, compressions+1)
}

// unzip first spools a zip that comes as a stream.
func (a *archive) unzip(content io.Reader, use func(entry) error) error {
	if file, ok := content.(seekable); ok {
		return eachInZip(file, use)
	}
	file, err := a.spool.keep(content)
	if err != nil {
		return err
	}
	return eachInZip(file, use)
}

// below returns the name of an entry of the archive dir. Windows tools write backslashes.
func below(dir, entry string) string {
	return path.Join(dir, path.Clean("/" + strings.ReplaceAll(entry, `\`, "/"))[1:])
}

// takeIn keeps an entry if it is needed. Its only errors are those that end the whole archive.
func (a *archive) takeIn(dir string, e entry, nesting int) error {
	name := below(dir, e.name)
	a.unpacked += e.size
	overflowed := e.size < 0 || a.unpacked < 0
	if overflowed || a.unpacked > maxUnpackedBytes {
		return fmt.Errorf("%s takes the archive %w of %d GiB unpacked", name, errLimit, maxUnpackedBytes>>30)
	}
	needed := !e.mode.IsDir() && (a.note(name) || a.linked.Has(name))
	var err error
	switch {
	case needed && e.hardLink:
		a.links[name] = below(dir, e.link)
	case needed && e.link != "":
		a.links[name] = path.Join(path.Dir(name), e.link)
	case !e.mode.IsRegular() || e.link != "":
	case needed && e.size > MaxFileBytes:
		// Its size is enough to refuse its dump.
		a.add(name, e.size, nil)
	case needed:
		err = withContent(e, func(content io.Reader) error { return a.keep(name, content) })
	case !slices.ContainsFunc(strings.Split(name[len(dir):], "/"), holdsObjects):
		err = unlessForeign(name, withContent(e, func(content io.Reader) error { return a.unpack(name, content, nesting+1, 0) }))
	}
	if errors.Is(err, errLimit) || errors.Is(err, errSpool) {
		return err
	} else if err != nil {
		a.faults = append(a.faults, fault{name: name, err: fmt.Errorf("%s could not be read: %w", path.Base(name), err)})
	}
	return nil
}

var archiveName = regexp.MustCompile(`(?i)^[^.].*\.(zip|7z|rar|t(gz|xz|bz2?|zst)|tar(\.(gz|xz|bz2|zst))?)$`)

// unlessForeign drops the error for a file that is no archive, and is not named like one either.
func unlessForeign(name string, err error) error {
	if errors.Is(err, errNoArchive) && !archiveName.MatchString(path.Base(name)) {
		return nil
	}
	return err
}

func withContent(e entry, use func(io.Reader) error) error {
	content, err := e.open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	return use(content)
}

// keep keeps what it can read, since the start of a list is of use too.
func (a *archive) keep(name string, content io.Reader) error {
	kept, err := a.spool.keep(io.LimitReader(content, MaxFileBytes+1))
	if kept != nil {
		a.add(name, kept.Size(), func() (io.ReadCloser, error) { return io.NopCloser(io.NewSectionReader(kept, 0, kept.Size())), nil })
	}
	return err
}

// resolveLinks gives each link the content of its target, and returns the targets that were not kept.
func (a *archive) resolveLinks() sets.Set[string] {
	lacking := sets.New[string]()
	for _, name := range slices.Sorted(maps.Keys(a.links)) {
		if target, kept := a.files[a.links[name]]; kept {
			a.add(name, target.size, target.open)
		} else {
			lacking.Insert(a.links[name])
			a.faults = append(a.faults, fault{name: name, err: fmt.Errorf("%s is a link to a file that could not be read", name)})
		}
	}
	return lacking
}
