package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// tell prints the story. Each indented line is read from the cluster.
func tell(ctx context.Context, t admin.T) {
	fmt.Println("Starting etcd, kube-apiserver and the operator...")
	cluster, err := lab.StartControlPlane(ctx, lab.ControlPlaneOptions{})
	if err != nil {
		t.Fatalf("%v", err)
	}
	t.Cleanup(func() {
		if err := cluster.Stop(); err != nil {
			fmt.Fprintln(os.Stderr, err)
		}
	})
	a := admin.New(t, cluster.Config)
	a.Ctx = ctx
	kubeconfig := func(n int32) string { return a.Value(operand.Kubeconfig, n, operand.KubeconfigKey) }

	operator, err := cluster.StartOperator(ctx, lab.OperatorOptions{})
	a.Must(err)
	a.AwaitRevision(1)
	fmt.Println("\n1. A fresh install. The kubeconfig is compact JSON.")
	ours := kubeconfig(0)
	show("kubeconfig", aroundServer(ours))
	show("latest revision", a.Latest())

	fmt.Println("\n2. The operator stops. A tool relocates the cluster, and writes YAML.")
	a.Must(operator.Stop())
	a.Relocate(lab.MovedURL, 1)
	show("kubeconfig", aroundServer(kubeconfig(0)))

	fmt.Println("\n3. The operator starts. The bytes differ but the meaning does not: no revision.")
	_, err = cluster.StartOperator(ctx, lab.OperatorOptions{})
	a.Must(err)
	a.AwaitSource(operand.Kubeconfig, operand.KubeconfigKey, strings.Replace(ours, lab.SeedURL, lab.MovedURL, 1))
	a.RequireQuiet(1)
	show("kubeconfig", aroundServer(kubeconfig(0)))
	show("revision 1's copy", aroundServer(kubeconfig(1)))
	show("latest revision", a.Latest())

	fmt.Println("\n4. A real change, logLevel: Debug. One revision, with the field that changed.")
	a.SetLogLevel(operatorv1.Debug)
	a.AwaitChange(2, operand.Pod)
	a.RequireQuiet(2)
	show("latest revision", a.Latest())
	_, record := a.Why(2)
	for _, difference := range record.Differences {
		show("field", fmt.Sprintf("%s: %s -> %s", difference.Path, difference.From, difference.To))
	}

	fmt.Println("\n5. `cluster-kube-scheduler-operator revisions`. This lab has no nodes to roll out to.")
	table, _, _ := strings.Cut(a.Command("revisions", "--kubeconfig", cluster.Kubeconfig), "\n\n")
	fmt.Println(table)
	if !strings.Contains(table, "-v=2 -> -v=4") {
		t.Fatalf("the table does not show the change")
	}
}

func show[T string | int32](label string, value T) { fmt.Printf("   %-18s %v\n", label, value) }

// aroundServer returns the part of a kubeconfig that shows both its server and its spelling.
func aroundServer(kubeconfig string) string {
	before, after, _ := strings.Cut(kubeconfig, "server")
	after, _, _ = strings.Cut(after, "\n")
	if end := strings.IndexByte(after, '}'); end >= 0 {
		after = after[:end+1]
	}
	return "..." + before[strings.LastIndexAny(before, ",\n")+1:] + "server" + after + "..."
}
