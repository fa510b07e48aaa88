package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// tell prints the story. Each indented line is read from the cluster.
func tell(ctx context.Context, t admin.T, dir string) {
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
	kubeconfig := func(n int32) string { return a.Value(scheduler.Kubeconfig, n, scheduler.KubeconfigKey) }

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
	a.AwaitSource(scheduler.Kubeconfig, scheduler.KubeconfigKey, strings.Replace(ours, lab.SeedURL, lab.MovedURL, 1))
	a.RequireQuiet(1)
	show("kubeconfig", aroundServer(kubeconfig(0)))
	show("revision 1's copy", aroundServer(kubeconfig(1)))
	show("latest revision", a.Latest())

	file := filepath.Join(cluster.Dir, "scheduler.yaml")
	a.Must(os.WriteFile(file, []byte(change), 0o600))
	fmt.Println("\n4. A node joins. This lab has no kubelet, so the demo plays that part.")
	a.AddNode("master-0")
	a.PlayTrials()
	playRollout(a, 1)
	fmt.Print("   A real change is proposed, in scheduler.yaml.\n\n", change)
	fmt.Println("\n$ cluster-kube-scheduler-operator plan -f scheduler.yaml")
	binary, err := lab.OperatorBinary()
	a.Must(err)
	// It exits with 1 for a revision.
	plan, _ := a.Run(binary, "plan", "-f", file, "--kubeconfig", cluster.Kubeconfig)
	fmt.Print(plan)
	a.RequireQuiet(1)

	fmt.Println("\n5. The field manager \"gitops\" applies it. One revision, with its cause.")
	_, err = a.Configs.ConfigV1().Schedulers().Patch(ctx, scheduler.Singleton, types.ApplyPatchType, []byte(change), metav1.PatchOptions{FieldManager: "gitops"})
	a.Must(err)
	a.AwaitChange(2, scheduler.Config)
	playRollout(a, 2)
	a.RequireQuiet(2)
	fmt.Println("\n$ cluster-kube-scheduler-operator revisions")
	table, _, _ := strings.Cut(a.Command("revisions", "--kubeconfig", cluster.Kubeconfig), "\n\nAvoidable:")
	fmt.Println(table)
	if !strings.Contains(plan, cause) || !strings.Contains(table, cause+" (by gitops)") {
		t.Fatalf("the plan and the table should both show the change")
	}

	// This lab has no Deployment controller either. A command of another version reads from this status that the operator runs.
	_, err = a.Kube.AppsV1().Deployments(scheduler.DeploymentRef.Namespace).Patch(ctx, scheduler.DeploymentRef.Name, types.MergePatchType,
		[]byte(`{"status":{"replicas":1,"readyReplicas":1,"availableReplicas":1}}`), metav1.PatchOptions{}, "status")
	a.Must(err)
	leaveFiles(a, cluster.Config, dir)
	fmt.Printf("\n6. %s has a dump of this run, and a made-up must-gather. The README shows what to try on them.\n", dir)
}

// playRollout takes a moment, because a rollout of less than a second is shown without its time.
func playRollout(a *admin.Admin, n int32) {
	time.Sleep(1500 * time.Millisecond)
	a.PlayRollout(n)
}

const (
	change = `apiVersion: config.openshift.io/v1
kind: Scheduler
metadata:
  name: cluster
spec:
  profile: NoScoring
`
	cause = "scheduler/cluster spec.profile: LowNodeUtilization -> NoScoring"
)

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
