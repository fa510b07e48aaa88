package retry

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestOnlyAFaultThatMayPassIsRetried(t *testing.T) {
	const dropped = 0
	for name, test := range map[string]struct {
		method         string
		patience       time.Duration
		answers        []int
		want, requests int
	}{
		"an update outlasts an outage": {http.MethodPut, time.Minute, []int{dropped, 503, 429, 200}, 200, 4},
		"a conflict is the caller's":   {http.MethodPut, time.Minute, []int{409, 200}, 409, 1},
		"a create is sent once":        {http.MethodPost, time.Minute, []int{504, 200}, 504, 1},
		"patience ends":                {http.MethodPut, 0, []int{503, 200}, 503, 1},
	} {
		t.Run(name, func(t *testing.T) {
			var requests atomic.Int32
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if body, _ := io.ReadAll(r.Body); string(body) != "object" {
					t.Errorf("the body is %q", body)
				}
				answer := test.answers[requests.Add(1)-1]
				if answer == dropped {
					panic(http.ErrAbortHandler)
				}
				w.WriteHeader(answer)
			}))
			defer server.Close()
			request, err := http.NewRequestWithContext(t.Context(), test.method, server.URL, strings.NewReader("object"))
			if err != nil {
				t.Fatal(err)
			}
			response, err := For(test.patience, server.Client().Transport).RoundTrip(request)
			if err != nil {
				t.Fatal(err)
			}
			_ = response.Body.Close()
			if response.StatusCode != test.want || int(requests.Load()) != test.requests {
				t.Errorf("got %d after %d requests", response.StatusCode, requests.Load())
			}
		})
	}
}
