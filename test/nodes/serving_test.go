//go:build e2e && long

package nodes

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/operand"
)

const serviceName = "scheduler." + operand.Namespace + ".svc"

// schedulerAddress returns where a node's scheduler listens.
func (c *cluster) schedulerAddress(name string) string {
	c.T.Helper()
	node, err := c.Kube.CoreV1().Nodes().Get(c.Ctx, name, metav1.GetOptions{})
	c.Must(err)
	for _, address := range node.Status.Addresses {
		if address.Type == corev1.NodeInternalIP {
			return net.JoinHostPort(address.Address, "10259")
		}
	}
	c.T.Fatalf("%s has no internal address", name)
	return ""
}

// readyCheck returns a function that asks a scheduler whether it is ready, verifying it against this
// bundle under this name. With an empty name the address itself is verified.
func readyCheck(address, bundle, serverName string) func() error {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(bundle))
	client := &http.Client{Timeout: 5 * time.Second, Transport: &http.Transport{
		DisableKeepAlives: true, TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: serverName},
	}}
	return func() error {
		response, err := client.Get("https://" + address + "/readyz")
		if err != nil {
			return err
		}
		if err := response.Body.Close(); err != nil || response.StatusCode == http.StatusOK {
			return err
		}
		return errors.New(response.Status)
	}
}
