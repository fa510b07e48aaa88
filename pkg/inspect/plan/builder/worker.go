package builder

import (
	"encoding/gob"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/gitrepo"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/parse"
)

const (
	// maxMemory is enough for over 10 MB of real manifests in one build.
	maxMemory   = 256 << 20
	exitOverCap = 3

	// roleVariable holds the settings of a process that this package has started.
	roleVariable = "OC_SCHEDULER_BUILDER"
)

type role string

const (
	asWorker role = "worker"
	// asHelm stands between kustomize and the user's helm.
	asHelm role = "helm"
)

type settings struct {
	Role    role
	Scratch string
	Helm    string
	Fetch   bool
	// Root is that of the Job in hand.
	Root string
}

func (s settings) value() string {
	encoded, _ := json.Marshal(s)
	return string(encoded)
}

func (s settings) variable() string { return roleVariable + "=" + s.value() }

// mayRead takes a real path.
func (s settings) mayRead(path string) bool {
	return s.Root == "" || gitrepo.Holds(s.Root, path) || gitrepo.Holds(s.Scratch, path)
}

// ServeIfAsked does not return in a process that a Builder has started. A program that builds must call it first.
func ServeIfAsked() {
	var s settings
	if json.Unmarshal([]byte(os.Getenv(roleVariable)), &s) != nil {
		return
	}
	s.Scratch = gitrepo.RealPath(s.Scratch)
	if s.Role == asWorker {
		s.serve()
	} else if err := s.helm(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func (s settings) serve() {
	if !s.Fetch {
		http.DefaultTransport = offline{}
	}
	jsonpatch.AccumulatedCopySizeLimit = parse.MaxObjectBytes
	go keepToCap()
	results := gob.NewEncoder(os.Stdout)
	// Whatever a library prints must not come between the results.
	os.Stdout = os.Stderr
	for jobs := gob.NewDecoder(os.Stdin); ; {
		var job Job
		if jobs.Decode(&job) != nil {
			break
		}
		// The next job is read meanwhile, so that a build which hangs does not outlive the first process.
		go func() { _ = results.Encode(s.do(job)) }()
	}
	_ = os.RemoveAll(s.Scratch)
	if self, err := os.FindProcess(os.Getpid()); err == nil {
		killGroup(self)
	}
}

func (s settings) do(job Job) Result {
	s.Role, s.Root = asHelm, job.Root
	build := s.kustomize
	if job.Chart != nil {
		build = s.template
	}
	result, err := build(job)
	if err != nil {
		return Result{Failure: err.Error()}
	}
	return result
}

// keepToCap ends the process when it holds too much. The systems' own limits are not the same on any two of them.
func keepToCap() {
	debug.SetMemoryLimit(maxMemory * 7 / 8)
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	for range time.Tick(5 * time.Millisecond) {
		metrics.Read(samples)
		if samples[0].Value.Uint64()-samples[1].Value.Uint64() > maxMemory {
			os.Exit(exitOverCap)
		}
	}
}

// offline is the transport of kustomize's own requests.
type offline struct{}

func (offline) RoundTrip(*http.Request) (*http.Response, error) { return nil, errRemote }
