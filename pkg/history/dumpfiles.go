package history

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
)

// Limits on the files that are needed. Other files may be of any size.
const (
	maxFileBytes = 256 << 20
	maxDumpBytes = 1 << 30
)

// dumpFiles is the needed files under one location, by slash-separated name.
type dumpFiles struct {
	content map[string][]byte
	size    int64
	// inside is the folder of an archive that was asked for.
	inside string
	// damage says what could not be read. cutShort says that whole files may be lacking because of it.
	damage   []string
	cutShort bool
}

func readFiles(location string, progress func(done, total int64)) (dumpFiles, error) {
	d := dumpFiles{content: map[string][]byte{}}
	location = filepath.Clean(location)
	info, err := os.Stat(location)
	for errors.Is(err, syscall.ENOTDIR) {
		d.inside, location = filepath.Base(location)+"/"+d.inside, filepath.Dir(location)
		info, err = os.Stat(location)
	}
	if err != nil {
		return d, err
	}
	if info.IsDir() {
		err = d.readFolder(os.DirFS(location))
		return d, err
	}

	file, err := os.Open(location)
	if err != nil {
		return d, err
	}
	defer func() { _ = file.Close() }()
	stream := &meter{File: file, total: info.Size(), report: progress}
	switch name := strings.ToLower(location); {
	case strings.HasSuffix(name, ".zip"):
		err = d.readZip(file, info.Size())
	case strings.HasSuffix(name, ".tar"):
		err = d.readTar(stream)
	case strings.HasSuffix(name, ".tar.gz"), strings.HasSuffix(name, ".tgz"):
		var unzipped *gzip.Reader
		if unzipped, err = gzip.NewReader(stream); err == nil {
			err = d.readTarGzip(unzipped)
		}
	default:
		err = errors.New("it is neither a folder nor a .tar, .tar.gz, .tgz or .zip file")
	}
	if err != nil {
		return d, fmt.Errorf("reading %s: %w", location, err)
	}
	return d, nil
}

// add keeps a file if it is needed. Its only error is for a size past the limits.
func (d *dumpFiles) add(name string, size int64, open func() (io.ReadCloser, error)) error {
	name, within := strings.CutPrefix(path.Clean("/" + name)[1:], d.inside)
	if !within || !isNeeded(name) || path.Base(name) == timestampFile && size > 1<<10 {
		return nil
	}
	if size > maxFileBytes || size < 0 {
		return fmt.Errorf("%s has %d bytes, over the limit of %d MiB for a file in a dump; remove it to get a partial report", name, uint64(size), maxFileBytes>>20)
	}
	if d.size += size; d.size > maxDumpBytes {
		return fmt.Errorf("%s takes the needed files over the limit of %d GiB in all; name one dump, or remove it", name, maxDumpBytes>>30)
	}
	file, err := open()
	if err == nil {
		buffer := bytes.NewBuffer(make([]byte, 0, size+1+bytes.MinRead))
		_, err = buffer.ReadFrom(io.LimitReader(file, size+1))
		d.content[name] = buffer.Bytes()
		_ = file.Close()
	}
	if err != nil {
		d.damage, d.cutShort = append(d.damage, fmt.Sprintf("%s could not be read: %v", name, err)), true
	}
	return nil
}

func (d *dumpFiles) readFolder(folder fs.FS) error {
	return fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil && name == ".":
			return err
		case err != nil:
			d.damage = append(d.damage, err.Error())
		case entry.IsDir() && isOtherNamespace(folder, name):
			return fs.SkipDir
		case isNeeded(name):
			// Stat follows a link. Anything but a regular file could block for good.
			if info, err := fs.Stat(folder, name); err == nil && info.Mode().IsRegular() {
				return d.add(name, info.Size(), func() (io.ReadCloser, error) { return folder.Open(name) })
			}
		}
		return nil
	})
}

var neededNamespaces = []string{operand.Namespace, operand.OperatorNamespace, operand.ManagedConfigNamespace, operand.UserConfigNamespace}

// isOtherNamespace finds the folders that hold most of a must-gather's files.
func isOtherNamespace(folder fs.FS, name string) bool {
	if path.Base(path.Dir(name)) != "namespaces" || slices.Contains(neededNamespaces, path.Base(name)) {
		return false
	}
	_, err := fs.Stat(folder, path.Join(path.Dir(name), operand.Namespace))
	return err == nil
}

func (d *dumpFiles) readZip(file io.ReaderAt, size int64) error {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return err
	}
	for _, entry := range archive.File {
		// Windows tools write backslashes.
		if err := d.add(strings.ReplaceAll(entry.Name, `\`, "/"), int64(entry.UncompressedSize64), entry.Open); err != nil {
			return err
		}
	}
	return nil
}

func (d *dumpFiles) readTar(stream io.Reader) error {
	archive := tar.NewReader(stream)
	for {
		header, err := archive.Next()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			d.damage, d.cutShort = append(d.damage, fmt.Sprintf("the rest of the archive could not be read: %v", err)), true
			return nil
		case header.FileInfo().Mode().IsRegular() && header.Typeflag != tar.TypeLink:
			if err := d.add(header.Name, header.Size, func() (io.ReadCloser, error) { return io.NopCloser(archive), nil }); err != nil {
				return err
			}
		}
	}
}

// readTarGzip reads on past the last file, to the checksum.
func (d *dumpFiles) readTarGzip(stream *gzip.Reader) error {
	if err := d.readTar(stream); err != nil {
		return err
	}
	if _, err := io.Copy(io.Discard, stream); err != nil && !d.cutShort {
		d.damage, d.cutShort = append(d.damage, fmt.Sprintf("the archive is corrupt, so any value may be wrong: %v", err)), true
	}
	return nil
}

// meter reports the position in a file. It keeps the file's Seek, by which tar skips what is not needed.
type meter struct {
	*os.File
	total  int64
	report func(done, total int64)
}

func (m *meter) Read(buffer []byte) (int, error) {
	if m.report != nil {
		if done, err := m.Seek(0, io.SeekCurrent); err == nil {
			m.report(done, m.total)
		}
	}
	return m.File.Read(buffer)
}
