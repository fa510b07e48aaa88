package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// footprint restarts the operator, so that it lists what the cluster holds now, and then watches an
// idle minute. It does so three times, because memory differs more between starts than within one.
func (b *bench) footprint(memory string) {
	for range 3 {
		b.StopOperator()
		b.StartOperator()
		time.Sleep(15 * time.Second)
		start := time.Now()
		for range 6 {
			time.Sleep(10 * time.Second)
			b.record(memory, b.rssAnon())
		}
		requests, err := lab.ReadRequests(b.dir)
		b.Must(err)
		requests = slices.DeleteFunc(requests, func(r lab.Request) bool {
			return r.BySidecar || r.Verb == "watch" || r.Time.Before(start) || r.Time.After(start.Add(time.Minute))
		})
		b.record(idleRequests, float64(len(requests)))
		b.record(idleWrites, float64(len(slices.DeleteFunc(requests, func(r lab.Request) bool {
			return r.Verb == "get" || r.Verb == "list" || r.Resource == "leases"
		}))))
	}
}

var rssAnonLine = regexp.MustCompile(`RssAnon:\s+(\d+) kB`)

// rssAnon returns the operator's anonymous memory in MiB. /proc shows only this lab's processes.
func (b *bench) rssAnon() float64 {
	commands, err := filepath.Glob("/proc/[0-9]*/cmdline")
	b.Must(err)
	for _, path := range commands {
		if command, _ := os.ReadFile(path); bytes.HasPrefix(command, []byte("cluster-kube-scheduler-operator\x00operator\x00")) {
			status, err := os.ReadFile(filepath.Join(filepath.Dir(path), "status"))
			b.Must(err)
			kB, err := strconv.ParseFloat(string(rssAnonLine.FindSubmatch(status)[1]), 64)
			b.Must(err)
			return kB / 1024
		}
	}
	b.T.Fatalf("the operator is not running")
	return 0
}

// grow adds what a large cluster has, and the operator has no use for.
func (b *bench) grow() {
	core, filler := b.Kube.CoreV1(), map[string]string{"filler": strings.Repeat("x", 20_000)}
	var creators errgroup.Group
	creators.SetLimit(4)
	for i := range 2000 {
		creators.Go(func() error {
			meta, create := metav1.ObjectMeta{Name: fmt.Sprint("large-", i), Labels: map[string]string{"node-role.kubernetes.io/worker": ""}}, metav1.CreateOptions{}
			if _, err := core.Nodes().Create(b.Ctx, &corev1.Node{ObjectMeta: meta}, create); err != nil {
				return err
			}
			if _, err := core.Secrets(metav1.NamespaceSystem).Create(b.Ctx, &corev1.Secret{ObjectMeta: meta, StringData: filler}, create); err != nil {
				return err
			}
			_, err := core.ConfigMaps(scheduler.ManagedConfigNamespace).Create(b.Ctx, &corev1.ConfigMap{ObjectMeta: meta, Data: filler}, create)
			return err
		})
	}
	b.Must(creators.Wait())
}
