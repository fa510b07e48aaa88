package main

import (
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// footprint restarts the operator, so that it lists what the cluster holds now, and reads its memory at rest. It does so
// several times, because memory differs more between starts than within one. Requests do not, so one minute of them is counted.
func (b *bench) footprint(memory string) {
	var idleSince time.Time
	for range repeats {
		b.StopOperator()
		b.StartOperator()
		time.Sleep(15 * time.Second)
		idleSince = time.Now()
		for range 3 {
			time.Sleep(10 * time.Second)
			mib, err := program(theOperator).memory(rssAnon)
			b.Must(err)
			b.record(memory, mib)
		}
	}
	b.idleMinute(idleSince)
}

// idleMinute counts the operator's requests in the minute that began at start.
func (b *bench) idleMinute(start time.Time) {
	end := start.Add(time.Minute)
	// A request is logged when it has been answered.
	time.Sleep(time.Until(end) + time.Second)
	requests, err := lab.ReadRequests(b.dir)
	b.Must(err)
	requests = slices.DeleteFunc(requests, func(r lab.Request) bool {
		return r.BySidecar || r.Verb == "watch" || r.Time.Before(start) || r.Time.After(end)
	})
	b.record(idleRequests, float64(len(requests)))
	b.record(idleWrites, float64(len(slices.DeleteFunc(requests, func(r lab.Request) bool {
		return r.Verb == "get" || r.Verb == "list" || r.Resource == "leases"
	}))))
}

// grow adds what a large cluster has, and the operator has no use for.
func (b *bench) grow() {
	core, filler := b.Kube.CoreV1(), map[string]string{"filler": strings.Repeat("x", 20_000)}
	b.Must(forEach(0, 2000, func(i int) error {
		meta := metav1.ObjectMeta{Name: fmt.Sprint("large-", i), Labels: map[string]string{"node-role.kubernetes.io/worker": ""}}
		create := metav1.CreateOptions{}
		if _, err := core.Nodes().Create(b.Ctx, &corev1.Node{ObjectMeta: meta}, create); err != nil {
			return err
		}
		secret := &corev1.Secret{ObjectMeta: meta, StringData: filler}
		if _, err := core.Secrets(metav1.NamespaceSystem).Create(b.Ctx, secret, create); err != nil {
			return err
		}
		_, err := core.ConfigMaps(scheduler.ManagedConfigNamespace).Create(b.Ctx, &corev1.ConfigMap{ObjectMeta: meta, Data: filler}, create)
		return err
	}))
}
