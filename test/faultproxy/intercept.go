package faultproxy

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
)

// Interceptor sees each request with its body. It returns nil to let the request pass.
type Interceptor func(request *http.Request, body []byte) *Fault

// Fault is what happens to one request. The client gets an error in any case.
type Fault struct {
	// TakesEffect sends the request on, and drops the answer.
	TakesEffect bool
	// Then, if set, runs before the client hears anything.
	Then func()
	// Status is the answer. With 0 the request is cut off.
	Status int
}

// Intercept replaces the interceptor; nil removes it. Calls to it do not overlap.
func (p *Proxy) Intercept(intercept Interceptor) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.intercept = intercept
}

// GoAway cuts every connection, and each new one until Intercept(nil).
func (p *Proxy) GoAway() {
	p.Intercept(func(*http.Request, []byte) *Fault { return &Fault{} })
	p.server.CloseClientConnections()
}

func (p *Proxy) intercepting(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, err := io.ReadAll(request.Body)
		if err != nil {
			panic(http.ErrAbortHandler)
		}
		request.Body = io.NopCloser(bytes.NewReader(body))
		fault := p.faultFor(request, body)
		if fault == nil {
			next.ServeHTTP(w, request)
			return
		}
		if fault.TakesEffect {
			next.ServeHTTP(httptest.NewRecorder(), request)
		}
		if fault.Then != nil {
			fault.Then()
		}
		if fault.Status == 0 {
			panic(http.ErrAbortHandler)
		}
		http.Error(w, "staged fault", fault.Status)
	})
}

func (p *Proxy) faultFor(request *http.Request, body []byte) *Fault {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.intercept == nil {
		return nil
	}
	return p.intercept(request, body)
}
