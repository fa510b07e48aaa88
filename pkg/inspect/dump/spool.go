package dump

import (
	"errors"
	"fmt"
	"io"
	"os"
)

// maxSpoolBytes bounds what one archive may put on disk.
const maxSpoolBytes = 16 << 30

var errSpool = errors.New("cannot use the temporary folder; set TMPDIR to one with room")

// spool keeps the needed files of an archive on disk, so that memory does not grow with the number of
// dumps in it. The file has no name, so nothing is left behind however the process ends.
type spool struct {
	file *os.File
	size int64
}

// keep returns what it could read of the content, even with an error.
func (s *spool) keep(content io.Reader) (*io.SectionReader, error) {
	if s.file == nil {
		file, err := os.CreateTemp("", "dump-")
		if err == nil {
			s.file, err = file, os.Remove(file.Name())
		}
		if err != nil {
			return nil, fmt.Errorf("%w: %w", errSpool, err)
		}
	}
	start := s.size
	_, err := io.Copy(s, content)
	return io.NewSectionReader(s.file, start, s.size-start), err
}

func (s *spool) Write(data []byte) (int, error) {
	if s.size+int64(len(data)) > maxSpoolBytes {
		return 0, fmt.Errorf("its needed files and inner zips are %w of %d GiB", errLimit, maxSpoolBytes>>30)
	}
	n, err := s.file.Write(data)
	s.size += int64(n)
	if err != nil {
		err = fmt.Errorf("%w: %w", errSpool, err)
	}
	return n, err
}

func (s *spool) close() {
	if s.file != nil {
		_ = s.file.Close()
	}
}
