package builder

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

// Chart says how an Application renders a Helm chart. Each kind of value overrides those before it.
type Chart struct {
	Release, Namespace string
	// ValueFiles are real paths.
	ValueFiles []string
	Values     []byte
	// Set and SetString hold NAME=VALUE.
	Set, SetString []string
}

func (s settings) template(job Job) (Result, error) {
	c, values := job.Chart, filepath.Join(s.Scratch, "values.yaml")
	if err := os.WriteFile(values, c.Values, 0o600); err != nil {
		return Result{}, err
	}
	result := Result{Read: map[string][sha256.Size]byte{}, Charts: []string{job.Dir}}
	args := []string{"template", c.Release, job.Dir, "--include-crds", "--namespace", c.Namespace}
	for _, flag := range []struct {
		name   string
		values []string
	}{{"-f", append(c.ValueFiles, values)}, {"--set", c.Set}, {"--set-string", c.SetString}} {
		for _, value := range flag.values {
			args = append(args, flag.name, value)
		}
	}
	for _, path := range c.ValueFiles {
		content, err := parse.File(path)
		if err != nil {
			return Result{}, fmt.Errorf("%s: %w", path, err)
		}
		result.Read[path] = sha256.Sum256(content)
	}
	var out bytes.Buffer
	if err := s.helm(args, &out); err != nil {
		return Result{}, s.explain(err, "`helm template`")
	} else if out.Len() > parse.MaxFileBytes {
		return Result{}, parse.ErrFileTooLarge
	}
	result.Text = out.Bytes()
	return result, nil
}

// helmFlags are all that kustomize and template pass. kustomize puts a release's name on the command line as
// it is, and a name such as --post-renderer=x would run a program.
var helmFlags = strings.Fields(`--short --untar --untardir --repo --version --devel --generate-name --namespace --name-template -f
	--api-versions --kube-version --include-crds --skip-tests --no-hooks --debug --set --set-string`)

var errHelmFlag = errors.New("a name or a value for Helm starts with a dash, or the path of its values has a comma")

// helm runs the user's helm. A chart that is pulled goes to the scratch folder, and not into the checkout.
func (s settings) helm(args []string, out io.Writer) error {
	if args[0] == "pull" && !s.Fetch {
		return errRemote
	}
	for i, arg := range args[1:] {
		switch before := args[i]; {
		case strings.HasPrefix(arg, "-") && !slices.Contains(helmFlags, arg), before == "-f" && strings.Contains(arg, ","):
			return errHelmFlag
		case before == "--untardir":
			// helm does not pull over a chart that is there, and kustomize is done with the last one.
			_ = os.RemoveAll(s.pulled("/"))
			args[i+1] = s.pulled(arg)
		case filepath.IsAbs(arg):
			args[i+1] = s.orPulled(arg)
			if !s.mayReadAll(args[i+1]) {
				return ErrOutside
			}
		}
	}
	var stderr bytes.Buffer
	cmd := exec.Command(s.Helm, args...)
	// A kustomization may name a folder of its own as Helm's home, and that could hold plugins.
	home := filepath.Join(s.Scratch, "helm")
	cmd.Env = append(os.Environ(), "HELM_CONFIG_HOME="+home, "HELM_CACHE_HOME="+home, "HELM_DATA_HOME="+home,
		fmt.Sprint("GOMEMLIMIT=", maxMemory))
	cmd.Dir, cmd.Stdout, cmd.Stderr = s.Scratch, out, &stderr
	err := cmd.Start()
	if err == nil {
		capMemory(cmd.Process)
		err = cmd.Wait()
	}
	if err != nil {
		return fmt.Errorf("helm failed: %w: %s", err, &stderr)
	}
	return nil
}

func (s settings) pulled(path string) string {
	return filepath.Join(s.Scratch, "pulled", filepath.Clean("/"+strings.TrimPrefix(path, filepath.VolumeName(path))))
}

func (s settings) orPulled(path string) string {
	if s.Fetch && !exists(path) && exists(s.pulled(path)) {
		return s.pulled(path)
	}
	return path
}

// mayReadAll looks at a chart's links too, which helm follows.
func (s settings) mayReadAll(root string) bool {
	seen := map[string]bool{}
	for queue := []string{gitrepo.RealPath(root)}; len(queue) > 0 && s.Root != ""; queue = queue[1:] {
		if !s.mayRead(queue[0]) {
			return false
		}
		_ = filepath.WalkDir(queue[0], func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Type()&fs.ModeSymlink != 0 && !seen[path] {
				seen[path], queue = true, append(queue, gitrepo.RealPath(path))
			}
			return nil
		})
	}
	return true
}
