package dump

import (
	"io"
	"sync"
)

// meter sums up how far the archives have been read.
type meter struct {
	mu          sync.Mutex
	done, total int64
	report      func(done, total int64)
}

func (m *meter) add(done, total int64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done, m.total = m.done+done, m.total+total
	if m.report != nil {
		m.report(m.done, m.total)
	}
}

func (m *meter) stream(content io.Reader) io.Reader { return io.TeeReader(content, m) }

func (m *meter) Write(data []byte) (int, error) {
	m.add(int64(len(data)), 0)
	return len(data), nil
}

func (m *meter) file(file io.ReaderAt, size int64) seekable {
	m.add(0, size)
	return io.NewSectionReader(&meteredFile{ReaderAt: file, meter: m}, 0, size)
}

// meteredFile counts up to the last byte read, so that what tar skips counts too.
type meteredFile struct {
	io.ReaderAt
	meter *meter
	at    int64
}

func (f *meteredFile) ReadAt(buffer []byte, offset int64) (int, error) {
	n, err := f.ReaderAt.ReadAt(buffer, offset)
	f.meter.add(offset+int64(n)-f.at, 0)
	f.at = offset + int64(n)
	return n, err
}
