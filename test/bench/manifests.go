package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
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
	plan := func(says, path string) cost {
		return f.run(says, f.binary, "plan", "--from-dir", "stock", "-R", "-f", path)
	}
	for _, count := range []int{5000, 50_000} {
		tree := map[string]string{"cluster/scheduler.yaml": noScoring}
		for i := range count - 1 {
			tree[fmt.Sprintf("team-%d/app-%d.yaml", i/20, i)] = fmt.Sprintf(deployment, i)
		}
		f.must(mustgather.Write(filepath.Join(f.dir, fmt.Sprint("tree-", count)), tree))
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
		f.samples.record(fileMemory, max(
			plan("-> NoScoring", "documents.yaml").peakMB,
			plan("-> NoScoring", "list.yaml").peakMB,
			plan("over the limit", "numbers.yaml").peakMB,
		))
	}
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
