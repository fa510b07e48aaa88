// Command fetch-envtest downloads etcd and kube-apiserver as envtest does, into DIR/VERSION-OS-ARCH.
// LAB_ENVTEST_INDEX names a mirror of envtest's index of releases.
//
//	fetch-envtest VERSION DIR
package main

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"time"

	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "Usage: fetch-envtest VERSION DIR")
		os.Exit(2)
	}
	if err := fetch(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// fetch starts the servers once, because envtest offers its download only as a step of Start.
func fetch(version, dir string) error {
	log.SetLogger(klog.Background())
	// envtest downloads through the default client, and says nothing while it does.
	http.DefaultClient.Transport = progressTransport{}
	env := &envtest.Environment{
		UseExistingCluster:           new(false),
		DownloadBinaryAssets:         true,
		DownloadBinaryAssetsVersion:  version,
		DownloadBinaryAssetsIndexURL: os.Getenv("LAB_ENVTEST_INDEX"),
		BinaryAssetsDirectory:        dir,
		ControlPlaneStartTimeout:     2 * time.Minute,
	}
	// Left to itself, the server wants a default route to take its address from.
	env.ControlPlane.GetAPIServer().Configure().Set("advertise-address", "127.0.0.1").Set("endpoint-reconciler-type", "none")
	if _, err := env.Start(); err != nil {
		return errors.Join(fmt.Errorf("fetching envtest %s: %w", version, err), env.Stop())
	}
	return env.Stop()
}

type progressTransport struct{}

func (progressTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err == nil {
		response.Body = &progressBody{ReadCloser: response.Body}
	}
	return response, err
}

// progressBody prints a line for each step of the download.
type progressBody struct {
	io.ReadCloser
	read int
}

func (b *progressBody) Read(p []byte) (int, error) {
	const step = 10 << 20
	n, err := b.ReadCloser.Read(p)
	if (b.read+n)/step > b.read/step {
		fmt.Fprintf(os.Stderr, "  %d MiB\n", (b.read+n)>>20)
	}
	b.read += n
	return n, err
}
