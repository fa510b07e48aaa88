//go:build gate

package plan

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

const (
	deployment = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: shop, namespace: shop}\n" +
		"spec: {template: {spec: {containers: [{name: shop, image: 'shop:1'}]}}}\n"
	recurse = "directory: {recurse: true}"
)

func profilePatch(profile string) string {
	return schedulerHead + "spec:\n  profile: " + profile + "\n"
}

// realRepository has an app of apps, and everything that makes a simple gate fail.
func realRepository() files {
	const overlay = "resources:\n- ../../base\npatches:\n- path: profile.yaml\n"
	return with(tuningChart("charts/tuning"), files{
		"README.md":           "Run `" + patchScript + "` by hand.\n",
		"bootstrap/root.yaml": application("root", repoURL, "apps"),

		"apps/kustomization.yaml": "resources:\n- cluster.yaml\n- policies.yaml\n- tuning.yaml\n- cert-manager.yaml\n",
		"apps/cluster.yaml":       application("cluster", repoURL, "overlays/prod"),
		"apps/policies.yaml":      application("policies", repoURL, "policies", recurse),
		"apps/tuning.yaml":        application("tuning", repoURL, "charts/tuning", "helm: {parameters: [{name: enabled, value: 'true'}]}"),
		"apps/cert-manager.yaml":  application("cert-manager", "https://charts.example.com", "''", "chart: cert-manager"),

		"base/kustomization.yaml": "resources:\n- scheduler.yaml\n- shop.yaml\n- hook.yaml\n- secret.yaml\n",
		"base/scheduler.yaml":     emptySpec,
		"base/shop.yaml":          deployment,
		"base/hook.yaml":          asHook(job("tune", patchScript)),
		"base/secret.yaml":        sops(scheduler.Namespace, "serving-cert", "AAAA"),

		"overlays/dev/kustomization.yaml": overlay, "overlays/dev/profile.yaml": profilePatch("NoScoring"),
		"overlays/stage/kustomization.yaml": overlay, "overlays/stage/profile.yaml": profilePatch(high),
		"overlays/prod/kustomization.yaml": overlay, "overlays/prod/profile.yaml": profilePatch("LowNodeUtilization"),

		"monitoring/kustomization.yaml": "helmCharts:\n- {name: grafana, repo: 'https://charts.example.com', version: 1.0.0, valuesFile: values.yaml}\n",
		"monitoring/values.yaml":        "replicas: 1\n",
		"spare/kustomization.yaml":      "resources:\n- log.yaml\n",
		"spare/log.yaml":                operatorHead + "spec: {logLevel: Debug}\n",

		"policies/tuning.yaml":   templatedPolicy,
		"policies/settings.yaml": siteSettings,

		"ansible/site.yml":                        "- hosts: localhost\n  roles:\n  - scheduling\n",
		"ansible/group_vars/all.yml":              "scheduler_profile: NoScoring\nntp_server: a.example.com\n",
		"ansible/roles/scheduling/tasks/main.yml": ansibleTasks,

		"hack/tune.sh":    "#!/bin/sh\noc patch scheduler cluster --type=merge --patch-file=\"$(dirname \"$0\")/patch.json\"\n",
		"hack/patch.json": `{"spec": {"profile": "NoScoring"}}`,
	})
}

func TestGateOnARealRepository(t *testing.T) {
	r := newRepo(t, realRepository())
	addApp := func(text string) files {
		return with(r.edit("apps/kustomization.yaml", "- cluster", "- new.yaml\n- cluster"), files{"apps/new.yaml": text})
	}
	addToBase := func(text string) files {
		return with(r.edit("base/kustomization.yaml", "- shop", "- new.yaml\n- shop"), files{"base/new.yaml": text})
	}
	const elsewhere = "https://git.example.com/platform/other.git"
	r.review([]pullRequest{
		{name: "nothing", says: "runs again at every sync"},
		{name: "an image", edits: r.edit("base/shop.yaml", "shop:1", "shop:2"), says: inForce},
		{name: "an image, by the Application", edits: r.edit("apps/cluster.yaml", "    path:", "    kustomize: {images: ['shop:2']}\n    path:")},
		{name: "the README", edits: r.edit("README.md", "by hand", "yourself")},
		{name: "another variable", edits: r.edit("ansible/group_vars/all.yml", "a.example", "b.example")},
		{name: "a new team", edits: with(addApp(application("team", repoURL, "team")), files{"team/app.yaml": unrelated})},
		{name: "a Job that only reads", edits: addToBase(job("report", "oc get scheduler cluster"))},
		{name: "another Secret", edits: addToBase(sops("shop", "database", "BBBB"))},
		{name: "a field that is no setting", edits: r.edit("overlays/prod/profile.yaml", "spec:", "spec:\n  mastersSchedulable: true")},
		{name: "another cluster's profile", edits: r.edit("overlays/dev/profile.yaml", "NoScoring", high), args: "bootstrap"},

		{name: "a patch", edits: r.edit("overlays/prod/profile.yaml", "LowNodeUtilization", "NoScoring"), code: 1, says: "overlays/prod/profile.yaml"},
		{name: "a patch, seen from the root Application", edits: r.edit("overlays/prod/profile.yaml", "LowNodeUtilization", "NoScoring"),
			args: "bootstrap", code: 1, says: "Files: overlays/prod overlays/prod/profile.yaml apps bootstrap/root.yaml"},
		{name: "a base", edits: addToBase(operatorHead + "spec: {logLevel: Debug}"), code: 1, says: "base/new.yaml"},
		{name: "a base that was not used", edits: r.edit("overlays/prod/kustomization.yaml", "- ../", "- ../../spare\n- ../"),
			code: 1, says: "Debug...overlays/prod/kustomization.yaml"},
		{name: "a new Application", edits: addApp(application("spare", repoURL, "spare")), code: 1, says: "Debug...apps/new.yaml"},
		{name: "an Application's path", edits: r.edit("apps/cluster.yaml", "/prod", "/dev"), code: 1, says: newProfile + "...apps/cluster.yaml"},
		{name: "an Application's patch", edits: r.edit("apps/cluster.yaml", "    path:", "    kustomize: {patches: [{patch: "+asJSON(noScoring)+"}]}\n    path:"),
			code: 2, says: "apps/cluster.yaml..." + newProfile},
		{name: "an Application that goes", edits: r.edit("apps/kustomization.yaml", "- cluster.yaml\n", ""), code: 2, says: "main:overlays/prod"},
		{name: "one that points elsewhere", edits: addApp(application("other", elsewhere, "tuning")), code: 2,
			says: "it points to tuning in " + elsewhere + "...apps/new.yaml"},
		{name: "one that points to a tag", edits: r.edit("apps/policies.yaml", "HEAD", "v2"), code: 2, says: "at v2, which may not be what is checked out"},
		{name: "a linked overlay", links: files{"clusters/edge": "../spare"}, code: 1, says: "Files: clusters/edge"},
		{name: "a link out of the repository", links: files{"clusters/edge": r.dump}, code: 2, says: "clusters/edge: it leads out"},
		{name: "a chart's values", edits: r.edit("charts/tuning/values.yaml", "LowNodeUtilization", "NoScoring"), code: 2, says: "charts/tuning/values.yaml"},
		{name: "those in its Application", edits: r.edit("apps/tuning.yaml", "'true'", "'false'"), code: 2, says: "apps/tuning.yaml"},
		{name: "those of a chart from elsewhere", edits: r.edit("monitoring/values.yaml", "1", "2"), code: 2, says: "monitoring/values.yaml"},
		{name: "which is excluded", edits: r.edit("monitoring/values.yaml", "1", "2"), args: ". --exclude monitoring", says: "--exclude: monitoring"},
		{name: "a policy", edits: r.edit("policies/tuning.yaml", `"profile"`, `"next"`), code: 2, says: "policies/tuning.yaml"},
		{name: "its ConfigMap", edits: r.edit("policies/settings.yaml", "NoScoring", high), code: 2, says: "policies/settings.yaml"},
		{name: "the encrypted Secret", edits: r.edit("base/secret.yaml", "AAAA", "BBBB"), code: 2, says: "it is encrypted...base/secret.yaml"},
		{name: "the hook", edits: r.edit("base/hook.yaml", "NoScoring", high), code: 2, says: "base/hook.yaml"},
		{name: "a Job that writes a Secret", edits: addToBase(job("tls", secretScript)), code: 2, says: "secret/serving-cert...base/new.yaml"},
		{name: "an Ansible task", edits: files{"ansible/day2.yml": toHigh(ansibleTasks)}, code: 2, says: "ansible/day2.yml"},
		{name: "its variable", edits: r.edit("ansible/group_vars/all.yml", "NoScoring", high), code: 2, says: "ansible/group_vars/all.yml"},
		{name: "its condition", edits: r.edit("ansible/site.yml", "- scheduling", "- {role: scheduling, when: edge}"), code: 2, says: "ansible/site.yml"},
		{name: "a file that a script reads", edits: r.edit("hack/patch.json", "NoScoring", high), code: 2, says: "hack/tune.sh...hack/patch.json"},
		{name: "also from outside the path", edits: r.edit("hack/patch.json", "NoScoring", high), args: "hack/tune.sh", code: 2, says: "hack/patch.json"},
		{name: "the Scheduler goes", edits: files{"spare/kustomization.yaml": "", "spare/log.yaml": ""}, args: "spare", code: 2, says: "main:spare"},
	}...)
}

// reformatted returns each YAML file as JSON, and every other with Windows' line ends.
func reformatted(all files) files {
	edits := files{}
	for name, text := range all {
		if asJSON, err := yaml.YAMLToJSON([]byte(text)); err == nil && strings.HasSuffix(name, "ml") {
			text = "# Reformatted.\n" + string(asJSON) + "\n"
		}
		edits[name] = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
	}
	return edits
}

// moved renames one file or folder, and mends the files that name it.
func moved(all files, path string) files {
	dir, base := filepath.Split(path)
	edits := files{}
	for name, text := range all {
		if strings.HasPrefix(name, dir) || filepath.Ext(base) == "" {
			for _, before := range []string{"- ", "path: ", "valuesFile: ", "- ../../", "path: " + dir, ")/"} {
				for _, after := range []string{"\n", "/", "}", `"`} {
					text = strings.ReplaceAll(text, before+base+after, before+"moved-"+base+after)
				}
			}
		}
		if rest, isBelow := strings.CutPrefix(name+"/", path+"/"); isBelow {
			edits[name], name = "", filepath.Join(dir, "moved-"+base, rest)
		}
		edits[name] = text
	}
	return edits
}

func TestGateGivesTheSameAnswerAfterAMoveOrAReformatting(t *testing.T) {
	r := newRepo(t, realRepository())
	profile := with(r.files, r.edit("overlays/prod/profile.yaml", "LowNodeUtilization", "NoScoring"))
	hook := with(r.files, r.edit("base/hook.yaml", "NoScoring", high))
	requests := []pullRequest{
		{name: "every file is reformatted", edits: reformatted(r.files)},
		{name: "beside a new profile", edits: reformatted(profile), code: 1, says: newProfile},
		{name: "beside a changed hook", edits: reformatted(hook), code: 2, says: "inside a Job"},
		{name: "a move beside a new profile", edits: moved(profile, "overlays"), code: 1, says: newProfile},
		{name: "a move beside a changed hook", edits: moved(hook, "base"), code: 2, says: "inside a Job"},
	}
	paths := map[string]bool{}
	for name := range r.files {
		// Tools find these by their names, so only their folders can move.
		isFixed := slices.Contains([]string{"kustomization.yaml", "Chart.yaml"}, filepath.Base(name)) || name == "charts/tuning/values.yaml"
		for path := name; path != "."; path = filepath.Dir(path) {
			if (path != name || !isFixed) && path != "charts/tuning/templates" {
				paths[path] = true
			}
		}
	}
	for _, path := range slices.Sorted(maps.Keys(paths)) {
		requests = append(requests, pullRequest{name: path, edits: moved(r.files, path)})
	}
	r.review(requests...)
}

func TestGateChangesNothingInTheCheckout(t *testing.T) {
	r := newRepo(t, with(realRepository(), files{".gitattributes": "base/* export-ignore\n", ".gitignore": "rendered/\n"}))
	write(t, ".", with(r.edit("base/shop.yaml", "shop:1", "shop:2"), files{"rendered/all.yaml": noScoring}))
	state := func() (all []string) {
		if err := filepath.Walk(".", func(path string, info os.FileInfo, err error) error {
			all = append(all, path+info.ModTime().String())
			return err
		}); err != nil {
			t.Fatal(err)
		}
		return all
	}
	scratch, before := t.TempDir(), state()
	t.Setenv("TMPDIR", scratch)
	r.require(0, "rendered: git ignores it", "--base", "HEAD", ".")
	if left, _ := os.ReadDir(scratch); len(left) > 0 || !slices.Equal(before, state()) {
		t.Errorf("the checkout has changed, or these are left: %v", left)
	}
}

func TestGateTakesPathsAsTheUserGivesThem(t *testing.T) {
	r := newRepo(t, with(realRepository(), files{"-odd/s.yaml": emptySpec}))
	r.open(pullRequest{links: files{"current": "overlays/prod"}})
	git(t, "branch", "--force", "main")
	r.open(pullRequest{edits: files{"-odd/s.yaml": noScoring, "new/s.yaml": noScoring}, links: files{"current": "overlays/dev"}})
	root, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	r.require(1, "Files: -odd/s.yaml", "--base", "main", "--", "-odd")
	r.require(1, "Files: new/s.yaml", "--base", "main", "new/s.yaml", "base/hook.yaml")
	r.require(1, newProfile, "--base", "main", "-k", "current")
	r.require(0, inForce, "--base", "main", "-k", "overlays/dev", "-f", "ansible")
	t.Chdir("overlays")
	r.require(1, "Files: ../new/s.yaml", "--base", "HEAD^", "prod", "../new")
	t.Chdir(t.TempDir())
	r.require(0, inForce, "--base", "main", filepath.Join(root, "bootstrap"))
}

func TestGateSaysWhatIsWrong(t *testing.T) {
	r := newRepo(t, files{"app.yaml": unrelated})
	r.require(2, `has no commit "origin/main"; check the name, or fetch it first`, "--base", "origin/main", ".")
	r.require(2, "starts with a dash", "--base=--output=x", ".")
	r.require(2, "--base is empty", "--base=", ".")
	r.require(2, "--base needs the paths", "--base", "main")
	r.require(2, "pass only one", "--base", "main", ".", "--delete", ".")
	r.require(2, "lost is neither in the checkout nor in main", "--base", "main", "lost")
	r.require(2, "is not in the repository", "--base", "main", ".", r.dump)
	r.require(2, "is in no git repository", "--base", "main", r.dump)

	cycle := files{"a/b.yaml": application("b", repoURL, "b"), "b/a.yaml": application("a", repoURL, "a")}
	r.review(
		pullRequest{name: "a cycle", edits: cycle, code: 2, says: "it is in a cycle, in which each deploys the next: Application a -> Application b -> Application a"},
		pullRequest{name: "an Application that manages itself", edits: files{"a/a.yaml": application("a", repoURL, "a"), "a/s.yaml": noScoring}, code: 1},
		pullRequest{name: "a path that is not there", edits: files{"a.yaml": application("a", repoURL, "lost")}, code: 2, says: "lost, which is no folder"},
		pullRequest{name: "a path above the repository", edits: files{"a.yaml": application("a", repoURL, "../..")}, code: 2, says: "leads out"},
	)

	root, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	git(t, "clone", "--quiet", "--depth=1", "file://"+root, ".")
	r.require(2, `this is a shallow clone, and it lacks "HEAD^"`, "--base", "HEAD^", ".")
	t.Setenv("PATH", t.TempDir())
	r.require(2, "git is not on the PATH", "--base", "HEAD", ".")
}

func TestGateOnARepositoryWithoutObjects(t *testing.T) {
	r := newRepo(t, files{"site.yml": "- hosts: all\n  roles: [ntp]\n"})
	r.review(
		pullRequest{name: "another role", edits: r.edit("site.yml", "ntp", "dns"), says: "site.yml"},
		pullRequest{name: "a first task for an input", edits: files{"tune.yml": ansibleTasks}, code: 2, says: "tune.yml"},
	)
}

func TestGateReadsSubmodules(t *testing.T) {
	inner := newRepo(t, files{"j.yaml": job("j", patchScript), "s.yaml": emptySpec})
	url, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	r := newRepo(t, files{"app.yaml": unrelated})
	git(t, "-c", "protocol.file.allow=always", "submodule", "--quiet", "add", url, "shared")
	r.commit()
	r.require(0, inForce+"shared/j.yaml", "--base", "HEAD", ".")

	write(inner, "shared", files{"s.yaml": noScoring})
	git(t, "-C", "shared", "commit", "--quiet", "--all", "--message=Tune")
	r.commit()
	r.require(1, "Files: shared/s.yaml", "--base", "HEAD^", ".")
	git(t, "submodule", "--quiet", "deinit", "shared")
	r.require(2, "shared: ...this submodule has changed", "--base", "HEAD^", ".")
}
