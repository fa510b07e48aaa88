//go:build e2e

// Package nodes holds the end-to-end tests that only the lab with nodes can take: they stop the
// operator, move the cluster, and read and edit the nodes' files.
package nodes

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

const (
	resourcesDir   = "etc/kubernetes/static-pod-resources"
	clientCertFile = resourcesDir + "/kube-scheduler-certs/secrets/kube-scheduler-client-cert-key/tls.crt"
)

// cluster is the lab that the tests run in, at rest.
type cluster struct {
	*admin.Admin
	dir string
	// latest is the revision that every node ran when the test began.
	latest int32
	began  time.Time
}

// connect uses the lab's own kubeconfig, so that these tests cannot reach another cluster.
func connect(t *testing.T) *cluster {
	t.Helper()
	dir := os.Getenv("LAB_DIR")
	if dir == "" {
		t.Fatal("these tests run only inside the lab with nodes: use `make test-e2e-lab`")
	}
	config, err := clientcmd.BuildConfigFromFlags("", filepath.Join(dir, lab.AdminKubeconfigFile))
	if err != nil {
		t.Fatal(err)
	}
	c := &cluster{Admin: admin.New(t, config), dir: dir}
	c.Patience = time.Duration(1+len(c.nodes())) * 150 * time.Second
	c.latest = c.AwaitRollout()
	c.began = time.Now().Truncate(time.Second)
	return c
}

// nodes returns the folders of the nodes that have a kubelet. Those are their names too, unless a test has relocated them.
func (c *cluster) nodes() []string {
	dirs, err := filepath.Glob(filepath.Join(c.dir, "master-?"))
	c.Must(err)
	for i := range dirs {
		dirs[i] = filepath.Base(dirs[i])
	}
	return dirs
}

// glob returns the files that match a pattern below any node's root. There must be some.
func (c *cluster) glob(pattern string) []string {
	c.T.Helper()
	paths, err := filepath.Glob(filepath.Join(c.dir, "master-?", pattern))
	if len(paths) == 0 {
		c.T.Fatalf("no node has %s: %v", pattern, err)
	}
	return paths
}

// awaitFile waits until every node holds this content at a path below its root.
func (c *cluster) awaitFile(path, want string) {
	c.T.Helper()
	for _, node := range c.nodes() {
		c.Eventually(path+" on "+node, func() error {
			content, err := os.ReadFile(filepath.Join(c.dir, node, path))
			if err == nil && string(content) != want {
				err = fmt.Errorf("it holds %d other bytes", len(content))
			}
			return err
		})
	}
}

// ca returns the CA that the API server trusts.
func (c *cluster) ca() *pki.CA {
	c.T.Helper()
	ca, err := lab.LoadCA(c.dir)
	c.Must(err)
	return ca
}
