package dump

import (
	"archive/tar"
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"
	"github.com/mholt/archives"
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

// formats are tried in this order. archives.Identify tries every format that it knows in any order,
// and so takes a tar for zlib if its first name starts with "hC" or "80".
var formats = []archives.Format{archives.Tar{}, archives.Zip{}, archives.Gz{}, archives.Xz{}, archives.Bz2{}, archives.Zstd{}}

// identify goes by the start of the content alone. It returns nil for any other format.
func identify(head []byte) archives.Format {
	// pzstd starts with a frame that is to be skipped, which the library does not know.
	if bytes.HasPrefix(head, []byte("\x50\x2a\x4d\x18")) {
		return archives.Zstd{}
	}
	for _, format := range formats {
		if match, _ := format.Match(context.Background(), "", bytes.NewReader(head)); match.Matched() {
			return format
		}
	}
	return nil
}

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
	switch format := identify(head).(type) {
	case archives.Extractor:
		if nesting == maxNesting {
			return fmt.Errorf("%s is %w of %d archives inside each other", name, errLimit, maxNesting)
		}
		return a.extract(name, format, content, nesting)
	case archives.Compression:
		if compressions == maxCompressions {
			return fmt.Errorf("it is %w of %d layers of compression", errLimit, maxCompressions)
		}
		return a.decompress(name, format, content, nesting, compressions)
	}
	if headErr != nil && headErr != io.EOF {
		return fmt.Errorf("%w, or its start is damaged: %w", errNoArchive, headErr)
	}
	return errNoArchive
}

func (a *archive) decompress(name string, format archives.Compression, content io.Reader, nesting, compressions int) error {
	plain, err := format.OpenReader(bufio.NewReaderSize(content, 256<<10))
	if err != nil {
		return err
	}
	defer func() { _ = plain.Close() }()
	return a.unpack(name, plain, nesting, compressions+1)
}

func (a *archive) extract(name string, format archives.Extractor, content io.Reader, nesting int) error {
	_, isZip := format.(archives.Zip)
	if _, ok := content.(seekable); isZip && !ok {
		whole, err := a.spool.keep(content)
		if err != nil {
			return err
		}
		content = whole
	}
	end := &endWatcher{Reader: content}
	if !isZip {
		content = end
	}
	// The library wraps a handler's error in words of its own.
	var refusal error
	err := format.Extract(context.Background(), content, func(_ context.Context, entry archives.FileInfo) error {
		refusal = a.entry(name, entry, nesting)
		return refusal
	})
	switch {
	case refusal != nil:
		return refusal
	case err != nil:
		return fmt.Errorf("the rest of the archive could not be read: %w", err)
	case isZip:
		return nil
	}
	return end.checkEnd()
}

// below returns the name of an entry of the archive dir. Windows tools write backslashes.
func below(dir, entry string) string {
	return path.Join(dir, path.Clean("/" + strings.ReplaceAll(entry, `\`, "/"))[1:])
}

// entry takes in one entry. Its only errors are those that end the whole archive.
func (a *archive) entry(dir string, entry archives.FileInfo, nesting int) error {
	name := below(dir, entry.NameInArchive)
	if a.unpacked += entry.Size(); entry.Size() < 0 || a.unpacked > maxUnpackedBytes || a.unpacked < 0 {
		return fmt.Errorf("%s takes the archive %w of %d GiB unpacked", name, errLimit, maxUnpackedBytes>>30)
	}
	if header, _ := entry.Header.(zip.FileHeader); header.Flags&1 != 0 {
		return errors.New("the zip is encrypted; unpack it first")
	}
	needed := !entry.IsDir() && (a.note(name) || a.linked.Has(name))
	var err error
	switch header, _ := entry.Header.(*tar.Header); {
	case needed && header != nil && header.Typeflag == tar.TypeLink:
		a.links[name] = below(dir, entry.LinkTarget)
	case needed && entry.LinkTarget != "":
		a.links[name] = path.Join(path.Dir(name), entry.LinkTarget)
	case !entry.Mode().IsRegular() || entry.LinkTarget != "":
	case needed && entry.Size() > MaxFileBytes:
		// Its size is enough to refuse its dump.
		a.add(name, entry.Size(), nil)
	case needed:
		err = withContent(entry, func(content io.Reader) error { return a.keep(name, content) })
	case !slices.ContainsFunc(strings.Split(name[len(dir):], "/"), holdsObjects):
		err = unlessForeign(name, withContent(entry, func(content io.Reader) error { return a.unpack(name, content, nesting+1, 0) }))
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

func withContent(entry archives.FileInfo, use func(io.Reader) error) error {
	content, err := entry.Open()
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
