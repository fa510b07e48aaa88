//go:build e2e

// Package greeter runs examples/greeter on the lab with nodes.
package greeter

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// greeter is the lab, with the example's operator running.
type greeter struct {
	*admin.Admin
	dir, log string
}

func start(t *testing.T) greeter {
	programs := filepath.SplitList(os.Getenv("LAB_PROGRAMS"))
	at := slices.IndexFunc(programs, func(path string) bool { return filepath.Base(path) == "greeter" })
	dir := os.Getenv("LAB_DIR")
	if dir == "" || at < 0 {
		t.Fatal("this test runs only inside a lab that has the example: use `make test-e2e-lab`")
	}
	kubeconfig := filepath.Join(dir, lab.AdminKubeconfigFile)
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		t.Fatal(err)
	}
	g := greeter{Admin: admin.New(t, config), dir: dir, log: filepath.Join(dir, "greeter.log")}
	g.Patience = 5 * time.Minute
	g.Eventually("the manifests to apply", func() error {
		_, err := g.Run("oc", "apply", "-f", "../../examples/greeter/manifests.yaml")
		return err
	})

	log, err := os.Create(g.log)
	g.Must(err)
	operator := exec.CommandContext(t.Context(), programs[at], "operator", "--namespace", "greeter", "--kubeconfig", kubeconfig)
	operator.Env, operator.Stderr = []string{"OPERATOR_IMAGE=" + lab.OperatorImage}, log
	g.Must(operator.Start())
	t.Cleanup(func() {
		_, _ = operator.Wait(), log.Close()
		if t.Failed() {
			output := g.output()
			t.Logf("the end of the operator's log:\n%s", output[max(0, len(output)-4000):])
		}
	})
	return g
}

func (g greeter) output() string {
	output, err := os.ReadFile(g.log)
	g.Must(err)
	return string(output)
}

func (g greeter) set(settings string) {
	g.EditConfigMap("greeter", "settings", func(cm *corev1.ConfigMap) { cm.Data["settings.json"] = settings })
}

// await waits until a JSONPath of an object holds this text.
func (g greeter) await(object, path, want string) {
	g.T.Helper()
	g.Eventually(fmt.Sprintf("%s of %s to hold %q", path, object, want), func() error {
		time.Sleep(time.Second)
		got, err := g.Run("oc", "get", "-n", "greeter", object, "-o", "jsonpath="+path)
		if err == nil && !strings.Contains(got, want) {
			err = fmt.Errorf("it is %q", got)
		}
		return err
	})
}

func TestAnotherOperandIsRevisedInstalledAndTakenBack(t *testing.T) {
	const (
		operator, pod = "greeter/cluster", "pod/greeter-master-0"
		revisions     = "latest={.status.latestAvailableRevision} current={.status.nodeStatuses[0].currentRevision}"
		running       = "revision={.metadata.labels.revision} ready={.status.containerStatuses[0].ready}"
		changed       = `{"greeting":"goodbye","to":"world"}`
	)
	g := start(t)
	g.await(operator, revisions, "latest=1 current=1")

	t.Log("Another spelling makes no revision.")
	g.set("{\n  \"to\": \"world\",\n  \"greeting\": \"hello\"\n}\n")
	g.Eventually("the operator to compare it", func() error {
		if !strings.Contains(g.output(), "Only the spelling differs") {
			return errors.New("it has not")
		}
		return nil
	})

	t.Log("A real change makes one. It is number 2, and reaches the node.")
	g.set(changed)
	g.await("configmap/revision-status-2", "{.data.reason}", "configmap/settings settings.json greeting")
	g.await(operator, revisions, "latest=2 current=2")
	installed, err := os.ReadFile(filepath.Join(g.dir, "master-0/etc/kubernetes/static-pod-resources/greeter-pod-2/configmaps/settings/settings.json"))
	if err != nil || string(installed) != changed {
		t.Fatalf("the node has %q: %v", installed, err)
	}

	t.Log("One that crashes is taken back.")
	g.set(`{"to":"nobody"}`)
	g.await(operator, `{.status.conditions[?(@.reason=="RevisionTakenBack")].message}`, "no greeting")
	g.await(`configmap/revision-status-3`, `{.metadata.annotations.greeter\.operator\.openshift\.io/failure}`, `"kind":"taken-back"`)
	g.await(pod, running, "revision=2 ready=true")
	g.await(operator, revisions, "latest=3 current=2")
}
