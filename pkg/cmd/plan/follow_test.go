//go:build gate

package plan

import (
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

func TestGateFollowsArgoCD(t *testing.T) {
	const set = `apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: all}
spec:
  generators:
  - git: {repoURL: ` + repoURL + `, revision: HEAD, directories: [{path: 'sites/*'}]}
  template:
    metadata: {name: '{{path.basename}}'}
    spec:
      source: {repoURL: ` + repoURL + `, targetRevision: HEAD, path: '{{path}}'}
      destination: {server: 'https://kubernetes.default.svc', namespace: '{{path.basename}}'}
`
	const twoSources = `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: two}
spec:
  sources:
  - {repoURL: 'https://charts.example.com', chart: c, targetRevision: 1.2, helm: {valueFiles: [$values/values/c.yaml]}}
  - {repoURL: ` + repoURL + `, ref: values}
`
	r := newRepo(t, files{
		"apps/set.yaml": set, "apps/two.yaml": twoSources, "values/c.yaml": "a: 1\n", "sites/a/app.yaml": unrelated,
		"apps/spare/kustomization.yaml": "resources: [a.yaml]", "apps/spare/a.yaml": application("spare", repoURL, "tuning"),
		"apps/some.yaml": application("some", repoURL, "some", "directory: {exclude: off.yaml}"), "some/off.yaml": noScoring,
		"apps/quiet.yaml": application("quiet", repoURL, "quiet"), "quiet/kustomization.yaml": "resources: [a.yaml]", "quiet/a.yaml": unrelated,
		"tuning/s.yaml": noScoring, "deep/app.yaml": unrelated, "deep/er/s.yaml": noScoring,
		"secrets/s.yaml":          "apiVersion: v1\nkind: Secret\nmetadata: {name: serving-cert}\nstringData: {tls.key: x}\n",
		"base/kustomization.yaml": "resources: [s.yaml]", "base/s.yaml": emptySpec,
		"part/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: p.yaml}]", "part/p.yaml": noScoring,
	})
	add := func(name string, code int, says, text string) pullRequest {
		return pullRequest{name: name, edits: files{"apps/new.yaml": text}, args: "apps", code: code, says: says}
	}
	into := func(namespace string) string {
		return strings.Replace(application("a", repoURL, "secrets"), "    server:", "    namespace: "+namespace+"\n    server:", 1)
	}
	const mirror = "https://mirror.example.com/clusters"
	named := add("a mirror that --repo-url names", 1, newProfile, application("a", mirror, "tuning"))
	named.args += " --repo-url " + mirror + ".git"
	r.review(
		add("a folder", 1, newProfile, application("a", repoURL, "tuning")),
		add("a subfolder that it does not read", 0, "", application("a", repoURL, "deep")),
		add("one that it does", 1, newProfile, application("a", repoURL, "deep", recurse)),
		add("its namespace", 1, "secret/serving-cert", into(scheduler.Namespace)),
		add("another namespace", 0, "", into("shop")),
		add("its Component", 1, newProfile, application("a", repoURL, "base", "kustomize: {components: [../part]}")),
		add("its plugin", 2, "such as a plugin", application("a", repoURL, "base", "plugin: {name: vault}")),
		add("its values, from a URL", 2, "values from elsewhere", application("a", repoURL, "base", "helm: {valueFiles: ['https://example.com/v']}")),
		pullRequest{name: "one in a base that was not used", edits: files{"apps/k/kustomization.yaml": "resources: [../spare]"},
			args: "apps", code: 1, says: newProfile},
		pullRequest{name: "a rename out of its exclusions", edits: files{"some/off.yaml": "", "some/on.yaml": noScoring},
			args: "apps", code: 1, says: newProfile},
		pullRequest{name: "a file that overrides it", edits: files{"quiet/.argocd-source.yaml": "kustomize: {components: [../part]}"},
			args: "apps", code: 2, says: "quiet/.argocd-source.yaml: it changes what"},
		add("a mirror", 2, "pass --repo-url", application("a", mirror, "tuning")),
		named,
		pullRequest{name: "a folder of an ApplicationSet", edits: files{"sites/b/s.yaml": noScoring}, args: "apps", code: 1, says: "sites/b/s.yaml apps/set.yaml"},
		pullRequest{name: "a harmless one", edits: files{"sites/b/app.yaml": unrelated}, args: "apps"},
		pullRequest{name: "its generator", edits: r.edit("apps/set.yaml", "sites/*", "*"), args: "apps", code: 2, says: "its generators run on the cluster"},
		pullRequest{name: "the values of a chart from elsewhere", edits: files{"values/c.yaml": "a: 2\n"}, args: "apps", code: 2, says: "values/c.yaml"},
	)

	t.Run("without --base", func(t *testing.T) {
		r := repo{t, r.files, r.dump}
		write(t, ".", files{"new.yaml": application("a", repoURL, "tuning"), "old.yaml": unrelated})
		r.require(1, newProfile, "-f", "new.yaml", "--delete", "old.yaml")
		// Nothing shows what the folder held before.
		r.require(1, newProfile, "-f", "new.yaml", "--delete", "new.yaml")
		old := t.TempDir()
		git(t, "worktree", "add", "--quiet", "--detach", old)
		write(t, old, files{"new.yaml": application("a", repoURL, "tuning")})
		r.require(0, "", "-f", "new.yaml", "--delete", old+"/new.yaml")
	})
}

func TestGateFollowsFlux(t *testing.T) {
	kustomization := func(name, source, spec string) string {
		return "---\napiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: " + name + ", namespace: flux-system}\n" +
			"spec: {interval: 10m, prune: true, sourceRef: {kind: GitRepository, name: " + source + "}, " + spec + "}\n"
	}
	source := func(name, url, ref string) string {
		return "---\napiVersion: source.toolkit.fluxcd.io/v1\nkind: GitRepository\nmetadata: {name: " + name + ", namespace: flux-system}\n" +
			"spec: {url: '" + url + "', ref: {" + ref + "}}\n"
	}
	r := newRepo(t, files{
		"prod/flux-system/gotk-sync.yaml": source("flux-system", "ssh://git@git.example.com/platform/clusters.git", "branch: main") +
			kustomization("flux-system", "flux-system", "path: ./prod"),
		"prod/infra.yaml": kustomization("infra", "flux-system", "path: ./infra, postBuild: {substitute: {PROFILE: NoScoring, SITE: a}}") +
			kustomization("shared", "shared", "path: ./x"),
		"infra/sources.yaml": source("shared", "https://git.example.com/shared.git", "tag: v1"),
		"infra/s.yaml":       profilePatch("${PROFILE}"),
		"tuning/deep/s.yaml": noScoring,
		"secrets/s.yaml":     "apiVersion: v1\nkind: Secret\nmetadata: {name: serving-cert, namespace: shop}\nstringData: {tls.key: x}\n",
	})
	const release = "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: r}\n" +
		"spec: {chart: {spec: {chart: grafana, sourceRef: {kind: HelmRepository, name: charts}}}}\n"
	requests := []pullRequest{
		{name: "nothing", says: inForce + "infra/s.yaml"},
		{name: "a folder", edits: files{"prod/new.yaml": kustomization("k", "flux-system", "path: ./tuning")}, code: 1, says: newProfile},
		{name: "its namespace", edits: files{"prod/new.yaml": kustomization("k", "flux-system", "path: secrets, targetNamespace: "+scheduler.Namespace)},
			code: 1, says: "secret/serving-cert"},
		{name: "a variable", edits: r.edit("prod/infra.yaml", "NoScoring", high), code: 2, says: "infra/s.yaml: ...prod/infra.yaml"},
		{name: "another variable", edits: r.edit("prod/infra.yaml", "SITE: a", "SITE: b")},
		{name: "another repository's tag", edits: r.edit("infra/sources.yaml", "v1}", "v2}"), code: 2, says: "./x in https://git.example.com/shared.git at v2"},
		{name: "an unknown source", edits: files{"prod/new.yaml": kustomization("k", "lost", "path: x")}, code: 2, says: "GitRepository lost"},
		{name: "a HelmRelease", edits: files{"prod/new.yaml": release}, code: 2, says: "grafana in HelmRepository charts"},
	}
	for i := range requests {
		requests[i].args = "prod"
	}
	r.review(requests...)
}

func TestGateWithHelm(t *testing.T) {
	const inflates = "helmGlobals: {chartHome: ../charts}\nhelmCharts:\n- {name: tuning, releaseName: tuning, valuesFile: values.yaml}\n"
	r := newRepo(t, with(tuningChart("charts/tuning"), files{
		"k/kustomization.yaml": inflates, "k/values.yaml": "replicas: 1\n", "prod.yaml": "profile: LowNodeUtilization\n",
		"apps/a.yaml": application("a", repoURL, "charts/tuning", "helm:", "  valueFiles: [../../prod.yaml]", "  parameters: [{name: a, value: b}]"),
	}))
	if _, err := run(t, "helm", "version"); err != nil {
		t.Fatal(err)
	}
	const all = ". --enable-helm"
	sets := files{"k/values.yaml": "profile: NoScoring\n"}
	r.review([]pullRequest{
		{name: "a kustomization's values", edits: sets, args: all, code: 1, says: newProfile + "...k/values.yaml"},
		{name: "without the flag", edits: sets, code: 2, says: "pass --enable-helm"},
		{name: "harmless values", edits: r.edit("charts/tuning/values.yaml", "enabled", "replicas: 2\nenabled"), args: all},
		{name: "a template", edits: r.edit("charts/tuning/templates/scheduler.yaml", "{{ .Values.profile }}", "NoScoring"), args: all,
			code: 1, says: "charts/tuning/templates/scheduler.yaml"},
		{name: "an Application's file", edits: files{"prod.yaml": "profile: NoScoring\n"}, args: all, code: 1, says: newProfile},
		{name: "its parameters", edits: r.edit("apps/a.yaml", "name: a, value: b", "name: profile, value: NoScoring"), args: all, code: 1, says: newProfile},
		{name: "a chart that fails", edits: files{"charts/tuning/templates/x.yaml": `{{ fail "no" }}`}, args: all,
			code: 2, says: "helm failed; tuning/templates/x.yaml:1"},
		{name: "a chart that takes gigabytes", edits: files{"charts/tuning/templates/x.yaml": `{{ len (until 500000000) }}`}, args: all,
			code: 2, says: "helm failed...memory"},
		{name: "a name that is a flag", edits: r.edit("k/kustomization.yaml", "releaseName: tuning", "releaseName: --post-renderer=cat"), args: all,
			code: 2, says: "starts with a dash"},
		{name: "a link out of the repository", links: files{"charts/tuning/files": r.dump}, args: all, code: 2, says: "leads out"},
	}...)

	t.Run("only -k pulls a chart, and not into the checkout", func(t *testing.T) {
		r := repo{t, r.files, r.dump}
		r.open(pullRequest{})
		served := t.TempDir()
		var requests atomic.Int32
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
			requests.Add(1)
			http.FileServer(http.Dir(served)).ServeHTTP(w, request)
		}))
		defer server.Close()
		for _, args := range [][]string{{"package", "charts/tuning", "--destination", served}, {"repo", "index", served}} {
			if _, err := run(t, "helm", args...); err != nil {
				t.Fatal(err)
			}
		}
		write(t, "pulls", files{
			"kustomization.yaml": "helmCharts:\n- {name: tuning, repo: '" + server.URL + "', version: 0.1.0, valuesInline: {profile: NoScoring}}\n",
		})
		r.require(2, "only -k fetches", "-f", "pulls", "--enable-helm")
		if requests.Load() > 0 {
			t.Error("-f has dialled out")
		}
		r.require(1, newProfile, "--base", "main", "-k", "pulls", "-k", "pulls", "--enable-helm")
		if left, _ := os.ReadDir("pulls"); len(left) != 1 {
			t.Errorf("the folder now has %v", left)
		}
	})
}
