package dump

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/bzip2"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"
)

// entry is one file, folder or link of a tar or a zip.
type entry struct {
	name string
	size int64
	mode fs.FileMode
	// link is the target of a link: from the archive's root for a hard one, and otherwise from the link's folder.
	link     string
	hardLink bool
	open     func() (io.ReadCloser, error)
}

func isTar(head []byte) bool {
	_, err := tar.NewReader(bytes.NewReader(head)).Next()
	return err == nil
}

// isZip also knows an empty one.
func isZip(head []byte) bool {
	return bytes.HasPrefix(head, []byte("PK\x03\x04")) || bytes.HasPrefix(head, []byte("PK\x05\x06"))
}

// eachInTar shows each entry to use. It returns use's error as it is.
func eachInTar(content io.Reader, use func(entry) error) error {
	end := &endWatcher{Reader: content}
	files := tar.NewReader(end)
	for {
		header, err := files.Next()
		switch {
		case errors.Is(err, io.EOF):
			return end.checkEnd()
		case err != nil:
			return errUnreadRest(err)
		case header.Typeflag == tar.TypeXGlobalHeader:
			continue
		}
		if err := use(entry{
			name: header.Name, size: header.Size, mode: header.FileInfo().Mode(), link: header.Linkname, hardLink: header.Typeflag == tar.TypeLink,
			open: func() (io.ReadCloser, error) { return io.NopCloser(files), nil },
		}); err != nil {
			return err
		}
	}
}

// eachInZip shows each entry to use. It returns use's error as it is.
func eachInZip(content seekable, use func(entry) error) error {
	size, err := content.Seek(0, io.SeekEnd)
	if err != nil {
		return errUnreadRest(err)
	}
	files, err := zip.NewReader(content, size)
	if err != nil {
		return errUnreadRest(err)
	}
	for method, open := range zipMethods {
		files.RegisterDecompressor(method, open.orFail)
	}
	for _, file := range files.File {
		const encrypted = 1
		if file.Flags&encrypted != 0 {
			return errors.New("the zip is encrypted; unpack it first")
		}
		e := entry{name: file.Name, size: int64(file.UncompressedSize64), mode: file.Mode(), open: file.Open}
		if e.mode&fs.ModeSymlink != 0 {
			e.link, err = linkTarget(e)
			if err != nil {
				return errUnreadRest(err)
			}
		}
		if err := use(e); err != nil {
			return err
		}
	}
	return nil
}

// linkTarget reads a link in a zip, which holds the target as its content.
func linkTarget(link entry) (string, error) {
	const longestPath = 4096
	var target []byte
	err := withContent(link, func(content io.Reader) (err error) {
		target, err = io.ReadAll(io.LimitReader(content, longestPath))
		return err
	})
	return string(target), err
}

func errUnreadRest(err error) error {
	return fmt.Errorf("the rest of the archive could not be read: %w", err)
}

// decompressor returns the plain bytes of a compressed stream.
type decompressor func(io.Reader) (io.ReadCloser, error)

// decompressors has one for each way in which a stream can start.
var decompressors = map[string]decompressor{
	"\x1f\x8b":         openGzip,
	"\xfd7zXZ\x00":     openXz,
	"BZh":              openBzip2,
	"\x28\xb5\x2f\xfd": openZstd,
	// pzstd starts with a frame that is to be skipped.
	"\x50\x2a\x4d\x18": openZstd,
}

// zipMethods are those beside Deflate, by their numbers in the format.
var zipMethods = map[uint16]decompressor{12: openBzip2, 93: openZstd, 95: openXz}

// decompressorFor returns nil for content that starts in any other way.
func decompressorFor(head []byte) decompressor {
	for magic, open := range decompressors {
		if bytes.HasPrefix(head, []byte(magic)) {
			return open
		}
	}
	return nil
}

// orFail gives an error at the first read, since a zip's decompressor cannot return one.
func (open decompressor) orFail(content io.Reader) io.ReadCloser {
	plain, err := open(content)
	if err != nil {
		failing, writer := io.Pipe()
		_ = writer.CloseWithError(err)
		return failing
	}
	return plain
}

func openGzip(content io.Reader) (io.ReadCloser, error) { return gzip.NewReader(content) }

func openBzip2(content io.Reader) (io.ReadCloser, error) {
	return io.NopCloser(bzip2.NewReader(content)), nil
}

func openXz(content io.Reader) (io.ReadCloser, error) {
	plain, err := xz.NewReader(content, xz.DefaultDictMax)
	return io.NopCloser(plain), err
}

func openZstd(content io.Reader) (io.ReadCloser, error) {
	plain, err := zstd.NewReader(content)
	if err != nil {
		return nil, err
	}
	return plain.IOReadCloser(), nil
}
