package placement

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"

	corev1 "k8s.io/api/core/v1"
)

const dongle corev1.ResourceName = "example.com/dongle"

// The second extender sees every pod, and rules nothing out.
const extenders = `apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
extenders:
- urlPrefix: http://%[1]s/dongles
  filterVerb: filter
  nodeCacheCapable: true
  managedResources: [{name: %[2]s, ignoredByScheduler: true}]
- urlPrefix: http://%[1]s/all
  filterVerb: filter
  nodeCacheCapable: true
  ignorable: true
  httpTimeout: 2s
`

// CheckExtender takes a listener on the loopback of each scheduler. All have the same port.
func (c Cluster) CheckExtender(listeners ...net.Listener) {
	busy := c.Nodes[1]
	var mu sync.Mutex
	var seen []string
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var question struct {
			Pod       corev1.Pod
			NodeNames []string
		}
		if err := json.NewDecoder(r.Body).Decode(&question); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		seen = append(seen, question.Pod.Name)
		if strings.HasPrefix(r.URL.Path, "/dongles") {
			question.NodeNames = slices.DeleteFunc(question.NodeNames, func(node string) bool { return node != busy })
		}
		_ = json.NewEncoder(w).Encode(map[string][]string{"NodeNames": question.NodeNames})
	})}
	for _, listener := range listeners {
		go func() { _ = server.Serve(listener) }()
	}
	c.T.Cleanup(func() { _ = server.Close() })

	c.occupy()
	c.Apply(fmt.Sprintf(extenders, listeners[0].Addr(), dongle))
	withDongle := func(p *corev1.Pod) { ask(p, dongle, "1") }
	c.requireOn(busy, "with the extender's resource", withDongle)
	c.requireNotOn(busy, "the control, without it")
	mu.Lock()
	asked := strings.Join(seen, " ")
	mu.Unlock()
	if strings.Contains(asked, "canary") || strings.Count(asked, "placed-") < 3 {
		c.T.Fatalf("the extenders were asked about: %s", asked)
	}

	c.Must(server.Close())
	waiting := c.create(withDongle)
	c.Eventually("the scheduler to miss the extender", func() error {
		if conditions := fmt.Sprint(c.get(waiting).Status.Conditions); !strings.Contains(conditions, "connection refused") {
			return fmt.Errorf("the pod has the conditions %s", conditions)
		}
		return nil
	})
	c.place()
	c.requirePending(waiting)
}
