// Package builder runs kustomize and Helm on files that anyone may have proposed. A few lines can make either take
// all memory, wait for ever, or end the process. So the builds run in a second process of this program, under a cap.
package builder

import (
	"context"
	"crypto/sha256"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"sigs.k8s.io/kustomize/api/types"
)

// Job is one build.
type Job struct {
	// Dir is the real path of a kustomization's folder, or of the Chart's.
	Dir string
	// Overlay, if set, is built in place of Dir's kustomization. Its resources and components are real paths.
	Overlay *types.Kustomization
	Chart   *Chart
	// Root, if set, is the real path of a folder outside which nothing may be read.
	Root string
	// Fetch allows remote bases, files and charts.
	Fetch bool
}

// Result is what a build puts out.
type Result struct {
	// Text is a stream of documents.
	Text []byte
	// Read has the real paths of the files that went into it, and Charts those of the charts' folders.
	Read   map[string][sha256.Size]byte
	Charts []string
	// Failure says why there is no Text. It quotes no value.
	Failure string
}

// ErrOverCap is for a build that was ended for its size.
var ErrOverCap = fmt.Errorf("it needs more than the limit of %d MiB of memory", maxMemory>>20)

// defaultTimeout is far more than a real repository's build needs.
const defaultTimeout = time.Minute

// Builder does one Job at a time. Close it afterwards.
type Builder struct {
	// Helm is the path of the user's helm, if that may be run.
	Helm string
	// Timeout, if set, bounds a build that may fetch. It can only give the others more time.
	Timeout time.Duration

	worker *worker
}

// Build returns why a build failed as its error.
func (b *Builder) Build(ctx context.Context, job Job) (result Result, err error) {
	if b.worker != nil && b.worker.fetches != job.Fetch {
		b.Close()
	}
	if b.worker == nil {
		b.worker, err = startWorker(b.Helm, job.Fetch)
		if err != nil {
			return Result{}, fmt.Errorf("the build did not start: %w", err)
		}
	}
	limit := max(defaultTimeout, b.Timeout)
	if job.Fetch && b.Timeout > 0 {
		limit = b.Timeout
	}
	ctx, cancel := context.WithTimeoutCause(ctx, limit, fmt.Errorf("it took more than %s; --request-timeout gives it longer", limit))
	defer cancel()
	w := b.worker
	spare := context.AfterFunc(ctx, func() { killGroup(w.cmd.Process) })
	err = errors.Join(w.jobs.Encode(job), w.results.Decode(&result))
	switch spared := spare(); {
	case !spared:
		b.Close()
		return Result{}, context.Cause(ctx)
	case err != nil:
		b.Close()
		if w.cmd.ProcessState.ExitCode() == exitOverCap {
			return Result{}, ErrOverCap
		}
		return Result{}, errors.New("the build crashed, perhaps for lack of memory; `oc kustomize` shows why")
	case result.Failure != "":
		return Result{}, errors.New(result.Failure)
	}
	return result, nil
}

// Close ends the second process, and whatever that has started.
func (b *Builder) Close() {
	if w := b.worker; w != nil {
		killGroup(w.cmd.Process)
		_ = w.cmd.Wait()
		_ = os.RemoveAll(w.scratch)
		b.worker = nil
	}
}

// worker is the second process, as the first one sees it.
type worker struct {
	cmd     *exec.Cmd
	jobs    *gob.Encoder
	results *gob.Decoder
	scratch string
	fetches bool
}

func startWorker(helm string, fetches bool) (*worker, error) {
	if os.Getenv(roleVariable) != "" {
		return nil, errors.New("this program does not call builder.ServeIfAsked")
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "plan-build-")
	if err != nil {
		return nil, err
	}
	// Standard error is dropped, since kustomize's messages can quote a Secret.
	cmd := exec.Command(self)
	cmd.Env = append(os.Environ(), settings{Role: asWorker, Scratch: scratch, Helm: helm, Fetch: fetches}.variable(),
		"TMPDIR="+scratch, "TMP="+scratch, "GIT_TERMINAL_PROMPT=0")
	if !fetches {
		cmd.Env = append(cmd.Env, "GIT_ALLOW_PROTOCOL=none")
	}
	ownGroup(cmd)
	var jobs io.Writer
	results, err := cmd.StdoutPipe()
	if err == nil {
		jobs, err = cmd.StdinPipe()
	}
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(scratch))
	}
	return &worker{cmd: cmd, jobs: gob.NewEncoder(jobs), results: gob.NewDecoder(results), scratch: scratch, fetches: fetches}, nil
}
