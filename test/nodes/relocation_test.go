//go:build e2e

package nodes

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/options"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

func TestRelocationAsRecertDoesItIsFree(t *testing.T) {
	c := connect(t)
	t.Cleanup(func() { c.resolveOnly(lab.SeedHost, lab.MovedHost) })
	requireNoRollout := c.WatchForRollout()

	t.Log("By parsing, with JSON.")
	c.relocate(lab.MovedHost, options.JSON, c.Relocated(lab.MovedURL))
	requireNoRollout()

	t.Log("Back again by the released pattern, with yaml.")
	c.SetOption(options.KubeconfigFormat, options.YAML)
	t.Cleanup(func() { c.SetOption(options.KubeconfigFormat, "") })
	pattern := regexp.MustCompile(`server: https://api-int\.(.+):(\d+)`)
	c.Eventually("the pattern to match the source and every copy", func() error {
		for _, n := range append(c.Revisions().Numbers(), 0) {
			if !pattern.MatchString(c.Value(operand.Kubeconfig, n, operand.KubeconfigKey)) {
				return fmt.Errorf("it misses copy %d", n)
			}
		}
		return nil
	})
	c.relocate(lab.SeedHost, options.YAML, func(kubeconfig string) string {
		return pattern.ReplaceAllString(kubeconfig, "server: https://api-int.seed.test:$2")
	})
	requireNoRollout()
}

// relocate moves the stopped cluster to a host name, editing the ConfigMaps with edit. The nodes'
// files are parsed in either case.
func (c *cluster) relocate(host string, format options.Value, edit func(string) string) {
	c.T.Helper()
	url := "https://" + host + ":6443"
	c.StopOperator()
	c.SetURL(url)
	for _, n := range append(c.Revisions().Numbers(), 0) {
		c.SetValue(operand.Kubeconfig, n, operand.KubeconfigKey, edit(c.Value(operand.Kubeconfig, n, operand.KubeconfigKey)))
	}
	for _, path := range c.glob(resourcesDir + "/*/configmaps/scheduler-kubeconfig/kubeconfig") {
		content, err := os.ReadFile(path)
		c.Must(errors.Join(err, os.WriteFile(path, []byte(c.Relocated(url)(string(content))), 0o600)))
	}
	c.resolveOnly(host)
	c.restartSchedulers()

	// The kubelet gave the new containers a new copy of the node's hosts file.
	for _, pod := range c.Pods("app=" + operand.StaticPodName) {
		hosts, err := os.ReadFile(filepath.Join(c.dir, pod.Spec.NodeName, "var/lib/kubelet/pods", pod.Annotations[corev1.MirrorPodAnnotationKey], "etc-hosts"))
		if c.Must(err); strings.Count(string(hosts), "api-int") != 1 || !strings.Contains(string(hosts), host) {
			c.T.Fatalf("%s should resolve %s alone:\n%s", pod.Name, host, hosts)
		}
	}
	c.SchedulePod(nil)

	c.StartOperator()
	c.AwaitSource(operand.Kubeconfig, operand.KubeconfigKey, c.Command("kubeconfig", "--server", url, "--format", string(format)))
	c.RequireQuiet(c.latest)
	c.Command("revisions", "--check")
}

// resolveOnly makes these the only names of the API server on every node.
func (c *cluster) resolveOnly(hosts ...string) {
	for _, path := range c.glob("etc/hosts") {
		c.Must(os.WriteFile(path, []byte("127.0.0.1 localhost\n10.77.0.1 "+strings.Join(hosts, " ")+"\n"), 0o644))
	}
}
