//go:build linux

package nodes

import (
	"archive/tar"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// A node can pull nothing. One image goes by every name: a layer with the scheduler and some of
// the host's tools, and over it the staged tree, as in the Dockerfile.
const (
	pauseImage = "localhost/pause:lab"
	imageDir   = "image"
	libraryDir = "/usr/lib"

	// OpenShift's hyperkube is a script too, which runs the program that its first argument names.
	// The hook is lab.SchedulerHookFile, as every container sees it.
	hyperkube = `#!/bin/sh
hook=/` + lab.SchedulerHookFile + `
case "$*" in *--secure-port=11443*) where=trial;; *) where=place;; esac
if [ -e $hook ]; then trap 'exit 143' TERM; . $hook; fi
case "$where $*" in
*` + lab.NeverBinds + `*)
	for arg; do case $arg in --config=*) config=$(cat "${arg#*=}");; esac; done
	printf '{"extenders":[{"urlPrefix":"http://127.0.0.1:1","bindVerb":"bind"}],%s' "${config#?}" >/tmp/config.json
	exec "$@" --config=/tmp/config.json;;
place*` + lab.ExitsInPlace + `*) echo 'Error: a staged fault' >&2; exit 1;;
place*` + lab.NeverReadyInPlace + `*) exec "$@" --master=https://127.0.0.1:1;;
place*` + lab.CrashesInPlace + `*) exec timeout --foreground --signal=KILL 21 "$@";;
esac
exec "$@"
`
)

// imageTools are for the scripts of the static pod and the guards, and for looking around.
var imageTools = []string{"bash", "cat", "grep", "ls", "sh", "sleep", "ss", "timeout", "xargs"}

// buildImage writes the files of a `docker save` archive into imageDir.
func buildImage(s *spec) error {
	files, err := imageFiles(s)
	if err != nil {
		return err
	}
	tools, err := writeLayer(s.path(imageDir, "tools.tar"), func(layer *tar.Writer) error { return addTools(layer, files) })
	if err != nil {
		return err
	}
	images := map[string][]string{s.Stage: {lab.Image, lab.OperatorImage, lab.NextOperatorImage, pauseImage}}
	if s.ReleasedStage != "" {
		images[s.ReleasedStage] = append(images[s.ReleasedStage], lab.ReleasedOperatorImage)
	}
	var manifest []map[string]any
	for tree, tags := range images {
		layerFile, configFile := fmt.Sprintf("stage-%d.tar", len(manifest)), fmt.Sprintf("config-%d.json", len(manifest))
		stage, err := writeLayer(s.path(imageDir, layerFile), func(layer *tar.Writer) error { return layer.AddFS(os.DirFS(tree)) })
		if err != nil {
			return err
		}
		if err := writeJSON(s.path(imageDir, configFile), map[string]any{
			"os": "linux", "architecture": runtime.GOARCH,
			"rootfs": map[string]any{"type": "layers", "diff_ids": []string{tools, stage}},
			"config": map[string]any{"Env": []string{"PATH=/usr/bin", "LD_LIBRARY_PATH=" + libraryDir}, "Cmd": []string{"sleep", "infinity"}},
		}); err != nil {
			return err
		}
		manifest = append(manifest, map[string]any{"Config": configFile, "Layers": []string{"tools.tar", layerFile}, "RepoTags": tags})
	}
	return writeJSON(s.path(imageDir, "manifest.json"), manifest)
}

func writeJSON[T any](path string, content T) error {
	data, err := json.Marshal(content)
	if err != nil {
		return err
	}
	return writeFile(path, string(data))
}

// imageFiles maps paths in the image to files on the host.
func imageFiles(s *spec) (map[string]string, error) {
	files := map[string]string{"/usr/bin/kube-scheduler": s.Scheduler}
	for _, program := range s.Programs {
		files["/usr/bin/"+path.Base(program)] = program
	}
	for _, name := range imageTools {
		source, err := exec.LookPath(name)
		if err != nil {
			return nil, err
		}
		files["/usr/bin/"+name] = source
	}
	for _, program := range append(slices.Sorted(maps.Values(files)), path.Join(s.Stage, operatorPath)) {
		// ldd fails on a static program, which needs nothing.
		out, _ := exec.Command("ldd", program).Output()
		maps.Copy(files, libraries(string(out)))
	}
	script := s.path("hyperkube")
	files["/usr/bin/hyperkube"] = script
	return files, writeFile(script, hyperkube)
}

// libraries reads ldd's output. The loader must keep its path; the rest are found by name.
func libraries(ldd string) map[string]string {
	files := map[string]string{}
	for line := range strings.Lines(ldd) {
		line, _, _ = strings.Cut(strings.TrimSpace(line), " (0x")
		name, source, resolved := strings.Cut(line, " => ")
		switch {
		case path.IsAbs(name):
			files[name] = name
		case resolved && path.IsAbs(source):
			files[path.Join(libraryDir, name)] = source
		}
	}
	return files
}

func writeLayer(file string, fill func(*tar.Writer) error) (digest string, err error) {
	if err := os.MkdirAll(path.Dir(file), 0o755); err != nil {
		return "", err
	}
	out, err := os.Create(file)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, out.Close()) }()
	hash := sha256.New()
	layer := tar.NewWriter(io.MultiWriter(out, hash))
	if err := errors.Join(fill(layer), layer.Close()); err != nil {
		return "", err
	}
	return fmt.Sprintf("sha256:%x", hash.Sum(nil)), nil
}

func addTools(layer *tar.Writer, files map[string]string) error {
	for _, header := range []*tar.Header{
		{Typeflag: tar.TypeDir, Name: "tmp/", Mode: 0o1777},
		{Typeflag: tar.TypeSymlink, Name: "bin", Linkname: "usr/bin", Mode: 0o777},
	} {
		if err := layer.WriteHeader(header); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if err := addExecutable(layer, strings.TrimPrefix(name, "/"), files[name]); err != nil {
			return fmt.Errorf("adding %s: %w", name, err)
		}
	}
	return nil
}

func addExecutable(layer *tar.Writer, name, source string) error {
	in, err := os.Open(source)
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()
	info, err := in.Stat()
	if err != nil {
		return err
	}
	if err := layer.WriteHeader(&tar.Header{Name: name, Size: info.Size(), Mode: 0o755}); err != nil {
		return err
	}
	_, err = io.Copy(layer, in)
	return err
}

// importImage streams the archive to the node's containerd, which saves a copy on disk.
func importImage(ctx context.Context, s *spec) error {
	reader, writer := io.Pipe()
	defer func() { _ = reader.Close() }()
	go func() {
		archive := tar.NewWriter(writer)
		_ = writer.CloseWithError(errors.Join(archive.AddFS(os.DirFS(s.path(imageDir))), archive.Close()))
	}()
	cmd := exec.CommandContext(ctx, "ctr", "--address", containerdSocket, "--namespace", "k8s.io", "images", "import", "-")
	cmd.Stdin = reader
	return run(cmd)
}
