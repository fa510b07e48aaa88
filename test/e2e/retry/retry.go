// Package retry repeats a request while the API server is briefly away, as it is during its own rollouts.
// Otherwise one lost request in a clean-up would leave a case's change on the cluster.
package retry

import (
	"net/http"
	"time"

	utilnet "k8s.io/apimachinery/pkg/util/net"
)

// For returns a transport that repeats each request until its patience ends.
func For(patience time.Duration, next http.RoundTripper) http.RoundTripper {
	return retrier{next, patience}
}

type retrier struct {
	next     http.RoundTripper
	patience time.Duration
}

func (r retrier) RoundTrip(request *http.Request) (*http.Response, error) {
	deadline := time.Now().Add(r.patience)
	for pause := 50 * time.Millisecond; ; pause = min(2*pause, 2*time.Second) {
		response, err := r.next.RoundTrip(request)
		// A create that got no answer may have worked, and a second one could make another object.
		if !mayPass(response, err) || request.Method == http.MethodPost && !utilnet.IsConnectionRefused(err) || time.Now().After(deadline) {
			return response, err
		}
		if err == nil {
			_ = response.Body.Close()
		}
		select {
		case <-request.Context().Done():
			return nil, request.Context().Err()
		case <-time.After(pause):
		}
		request = request.Clone(request.Context())
		if request.GetBody != nil {
			if request.Body, err = request.GetBody(); err != nil {
				return nil, err
			}
		}
	}
}

func mayPass(response *http.Response, err error) bool {
	if err != nil {
		return utilnet.IsConnectionRefused(err) || utilnet.IsConnectionReset(err) || utilnet.IsProbableEOF(err) || utilnet.IsHTTP2ConnectionLost(err) || utilnet.IsTimeout(err)
	}
	return response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError
}
