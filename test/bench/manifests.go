package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/oversized"
)

// deployment is a manifest of 1.2 kB, as an application's would be.
const deployment = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: app-%[1]d
  namespace: team-%[1]d
  labels:
    app.kubernetes.io/name: app-%[1]d
    app.kubernetes.io/part-of: shop
  annotations:
    argocd.argoproj.io/sync-wave: "2"
spec:
  replicas: 3
  selector:
    matchLabels:
      app.kubernetes.io/name: app-%[1]d
  template:
    metadata:
      labels:
        app.kubernetes.io/name: app-%[1]d
    spec:
      serviceAccountName: app-%[1]d
      containers:
      - name: app
        image: registry.example.com/shop/app-%[1]d:1.2.3
        args: [--listen=:8080, --config=/etc/app/config.yaml]
        env:
        - name: LOG_LEVEL
          value: info
        - name: DATABASE_URL
          valueFrom:
            secretKeyRef:
              name: database
              key: url
        ports:
        - containerPort: 8080
          name: http
        readinessProbe:
          httpGet:
            path: /healthz
            port: http
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
          limits:
            memory: 256Mi
        volumeMounts:
        - mountPath: /etc/app
          name: config
      volumes:
      - name: config
        configMap:
          name: app-%[1]d
`

const noScoring = "apiVersion: config.openshift.io/v1\nkind: Scheduler\nmetadata: {name: cluster}\nspec: {profile: NoScoring}\n"

// manifests measures `plan` on a stock cluster's dump.
func (f *files) manifests(ca string) {
	f.must(mustgather.Write(filepath.Join(f.dir, "stock"), mustgather.NewStock(ca, ca).Files()))
	plugin, err := lab.PluginBinary()
	f.must(err)
	plan := func(says, path string) cost {
		return f.run(says, plugin, "plan", "--from-dir", "stock", "-R", "-f", path)
	}
	gate := func(path string) cost {
		return f.run("-> NoScoring", plugin, "plan", "--from-dir", "stock", "--base", "HEAD", path)
	}
	for _, count := range []int{5000, 50_000} {
		dir := filepath.Join(f.dir, fmt.Sprint("tree-", count))
		tree := map[string]string{"cluster/scheduler.yaml": strings.Replace(noScoring, "NoScoring", "LowNodeUtilization", 1)}
		for i := range count - 1 {
			tree[fmt.Sprintf("team-%d/app-%d.yaml", i/20, i)] = fmt.Sprintf(deployment, i)
		}
		f.must(mustgather.Write(dir, tree))
		f.commit(dir)
		change := map[string]string{"cluster/scheduler.yaml": noScoring}
		for name, text := range tree {
			if strings.HasSuffix(name, "00.yaml") {
				change[name] = strings.Replace(text, ":1.2.3", ":1.2.4", 1)
			}
		}
		f.must(mustgather.Write(dir, change))
	}
	for i, c := range oversized.Cases() {
		f.must(mustgather.Write(filepath.Join(f.dir, fmt.Sprint("oversized-", i)), c.Files))
	}
	f.must(mustgather.Write(f.dir, map[string]string{
		"documents.yaml": upTo32MiB("", func(text string) string { return text + "---\n" }),
		"list.yaml": upTo32MiB("apiVersion: v1\nkind: List\nitems:\n", func(text string) string {
			return "- " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n  ") + "\n"
		}),
		"numbers.yaml": "apiVersion: example.com/v1\nkind: Table\nmetadata: {name: t}\nrows: [" + strings.Repeat("1,", 8<<20) + "1]\n",
	}))
	for range 3 {
		small, large := plan("4999 ignored", "tree-5000"), plan("49999 ignored", "tree-50000")
		f.samples.record(treeTime, small.seconds)
		f.samples.record(treeMemory, small.peakMB)
		f.samples.record(treeGrowth, large.seconds/small.seconds)
		small, large = gate("tree-5000"), gate("tree-50000")
		f.samples.record(baseTime, small.seconds)
		f.samples.record(baseMemory, small.peakMB)
		f.samples.record(baseGrowth, large.seconds/small.seconds)
		f.oversized(plugin)
		f.samples.record(fileMemory, max(
			plan("-> NoScoring", "documents.yaml").peakMB,
			plan("-> NoScoring", "list.yaml").peakMB,
			plan("over the limit", "numbers.yaml").peakMB,
		))
	}
}

// commit packs the objects, as a clone has them.
func (f *files) commit(dir string) {
	for _, command := range []string{"init", "add --all", "commit --message=Start"} {
		options := "-c user.name=Bench -c user.email=bench@example.com -c core.bigFileThreshold=1 -c gc.auto=0 -c commit.gpgSign=false "
		f.run("", "git", append([]string{"-C", dir}, strings.Fields(options+command)...)...)
	}
}

// oversized records the worst case. The system holds each process to 400 MB, so a build that plan does not stop crashes.
func (f *files) oversized(plugin string) {
	var worst cost
	for i, c := range oversized.Cases() {
		took := f.run(c.Says, "prlimit", "--data=400000000", plugin, "plan", "--from-dir", "stock", "-k", fmt.Sprint("oversized-", i))
		worst.seconds, worst.peakMB = max(worst.seconds, took.seconds), max(worst.peakMB, took.peakMB)
	}
	f.samples.record(refusalTime, worst.seconds)
	f.samples.record(refusalMemory, worst.peakMB)
}

// upTo32MiB returns a file of Deployments that ends in a Scheduler.
func upTo32MiB(head string, entry func(string) string) string {
	var text strings.Builder
	text.WriteString(head)
	for i := 0; text.Len() < 32<<20-4096; i++ {
		text.WriteString(entry(fmt.Sprintf(deployment, i)))
	}
	return text.String() + entry(noScoring)
}
