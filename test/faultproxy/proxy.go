// Package faultproxy stands between the operator and a real API server, to make watches lag and
// chosen requests fail.
package faultproxy

import (
	"encoding/pem"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"k8s.io/client-go/rest"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// Proxy passes every request on, until it is told otherwise.
type Proxy struct {
	// Kubeconfig is the path of a kubeconfig that leads through the proxy.
	Kubeconfig string

	mu        sync.Mutex
	changed   *sync.Cond
	lagging   string
	intercept Interceptor
	server    *httptest.Server
}

// Start serves on loopback until the test ends, and acts with upstream's credentials.
func Start(t *testing.T, upstream *rest.Config) *Proxy {
	t.Helper()
	target, err := url.Parse(upstream.Host)
	if err != nil {
		t.Fatal(err)
	}
	transport, err := rest.TransportFor(upstream)
	if err != nil {
		t.Fatal(err)
	}
	p := &Proxy{Kubeconfig: filepath.Join(t.TempDir(), "kubeconfig")}
	p.changed = sync.NewCond(&p.mu)
	forward := &httputil.ReverseProxy{
		Rewrite:       func(r *httputil.ProxyRequest) { r.SetURL(target) },
		Transport:     transport,
		FlushInterval: -1,
		ErrorLog:      log.New(io.Discard, "", 0),
		ModifyResponse: func(response *http.Response) error {
			if request := response.Request.URL; request.Query().Get("watch") == "true" {
				response.Body = laggingBody{response.Body, p, request.Path}
			}
			return nil
		},
	}
	// HTTP/2 over TLS, as an API server speaks it. Over HTTP/1, library-go's changes to the shared
	// transport race with that transport's own pool of connections.
	server := httptest.NewUnstartedServer(p.intercepting(forward))
	server.EnableHTTP2, server.Config.ErrorLog = true, forward.ErrorLog
	server.StartTLS()
	p.server = server
	t.Cleanup(func() {
		p.CatchUp()
		// Refuse new connections first, or a watch would come back and keep Close waiting.
		_ = server.Listener.Close()
		server.CloseClientConnections()
		server.Close()
	})
	ca := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	if err := lab.WriteKubeconfig(p.Kubeconfig, &rest.Config{Host: server.URL, TLSClientConfig: rest.TLSClientConfig{CAData: ca}}); err != nil {
		t.Fatal(err)
	}
	return p
}

// Lag holds back the events of every watch whose path holds this text, such as "/configmaps".
func (p *Proxy) Lag(path string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.lagging = path
	p.changed.Broadcast()
}

// CatchUp delivers what was held back.
func (p *Proxy) CatchUp() { p.Lag("") }

type laggingBody struct {
	io.ReadCloser
	proxy *Proxy
	path  string
}

func (b laggingBody) Read(buffer []byte) (int, error) {
	n, err := b.ReadCloser.Read(buffer)
	b.proxy.mu.Lock()
	defer b.proxy.mu.Unlock()
	for b.proxy.lagging != "" && strings.Contains(b.path, b.proxy.lagging) {
		b.proxy.changed.Wait()
	}
	return n, err
}
