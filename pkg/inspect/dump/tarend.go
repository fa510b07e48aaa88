package dump

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

// endWatcher notes whether a reader ran dry. A whole tar ends with blocks of zeros, at which its reader
// stops. Go's reader also takes the end of the input for the end of the tar.
type endWatcher struct {
	io.Reader
	ranDry bool
}

func (w *endWatcher) Read(buffer []byte) (int, error) {
	n, err := w.Reader.Read(buffer)
	if n == 0 && err == io.EOF {
		w.ranDry = true
	}
	return n, err
}

// Seek lets tar skip what is not needed. If it fails, tar reads on instead.
func (w *endWatcher) Seek(offset int64, whence int) (int64, error) {
	if seeker, ok := w.Reader.(io.Seeker); ok {
		return seeker.Seek(offset, whence)
	}
	return 0, errors.ErrUnsupported
}

// maxPadding is far more than any tar's.
const maxPadding = 64 << 20

// checkEnd reads on after a tar's last file, which also brings a decompressor to its checksum.
func (w *endWatcher) checkEnd() error {
	if w.ranDry {
		return errUnreadRest(errors.New("it ends early"))
	}
	rest := bufio.NewReader(io.LimitReader(w.Reader, maxPadding))
	for {
		switch b, err := rest.ReadByte(); {
		// A gzip file may itself be padded. Its checksum has passed by then.
		case err == io.EOF, errors.Is(err, gzip.ErrHeader):
			return nil
		case err != nil:
			return fmt.Errorf("the archive is corrupt, so any value may be wrong: %w", err)
		case b != 0:
			return errors.New("more data follows the end of the archive, and was not read")
		}
	}
}
