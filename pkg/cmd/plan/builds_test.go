package plan

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/test/oversized"
)

func TestAFolderGetsTheAnswerOfItsKustomization(t *testing.T) {
	component := files{"c/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\nresources: [../s]", "s/kustomization.yaml": "resources: [s.yaml]", "s/s.yaml": noScoring}
	cycle := files{"r/a/kustomization.yaml": "resources: [../b]", "r/b/kustomization.yaml": "resources: [../a]", "r/app.yaml": unrelated}
	runCases(t, []planCase{
		{name: "-k of a Component", files: component, args: "-k c", code: 1, says: newProfile},
		{name: "-f of it", files: component, args: "-f c", code: 1, says: newProfile},
		{name: "-k of two that list each other", files: cycle, args: "-k r/a", code: 2, says: "cycle detected"},
		{name: "-f of them", files: cycle, args: "-R -f r", code: 2, says: "r/a: it cannot be built: ...cycle detected"},
		{name: "-k of nothing", args: "-k lost", code: 2, says: "lost: it cannot be built: ...no such file"},
	})
}

func TestAnOversizedBuildIsRefused(t *testing.T) {
	var cases []planCase
	for _, c := range oversized.Cases() {
		// The build after it shows that the builder lives on.
		tree := with(under("r/a", c.Files), files{"r/z/kustomization.yaml": "resources: [s.yaml]", "r/z/s.yaml": noScoring})
		cases = append(cases, planCase{name: c.Name, files: tree, args: "-R -f r", code: 2, says: c.Says + "..." + newProfile})
	}
	runCases(t, cases)
}

func TestOnlyKFetches(t *testing.T) {
	var connections atomic.Int32
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/scheduler.yaml" {
			_, _ = fmt.Fprint(w, noScoring)
			return
		}
		<-r.Context().Done()
	}))
	server.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	server.Start()
	defer server.Close()

	lists := func(field, path string) files {
		return files{"k/kustomization.yaml": fmt.Sprintf(field, server.URL+path)}
	}
	const resources, refused = "resources: ['%s']", "k: ...it cannot be built: it needs a remote base, file or chart, and only -k fetches"
	runCases(t, []planCase{
		{name: "a file under -f", files: lists(resources, "/never.yaml"), args: "-f k", code: 2, says: refused},
		{name: "under --delete", files: lists(resources, "/never.yaml"), args: "--delete k", code: 2, says: refused},
		{name: "a repository", files: lists("components: ['%s']", "/org/repo.git//base?ref=v1"), args: "-f k", code: 2, says: refused},
		{name: "a patch", files: lists("patches: [{path: '%s'}]", "/never.yaml"), args: "-f k", code: 2, says: refused},
		{name: "on both sides", files: with(lists(resources, "/never.yaml"), files{"k/a.yaml": unrelated}), args: "-f k --delete k", says: inForce + "k"},
	})
	if connections.Load() > 0 {
		t.Fatal("it has dialled out")
	}
	runCases(t, []planCase{
		{name: "-k", files: lists(resources, "/scheduler.yaml"), args: "-k k", code: 1, says: newProfile},
		{name: "a server that never answers", files: lists(resources, "/never.yaml"), args: "-k k --request-timeout 1s", code: 2, says: "it took more than 1s"},
	})
}

func TestWithoutHelm(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	runCases(t, []planCase{{name: "the message says so", stdin: noScoring, args: "--enable-helm", code: 2, says: "helm, which is not on the PATH"}})
}
