package admin

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
)

// ServiceName is the name in the scheduler's service certificate.
const ServiceName = "scheduler." + scheduler.Namespace + ".svc"

// SchedulerAddress returns where a node's scheduler listens.
func (a *Admin) SchedulerAddress(name string) string {
	a.T.Helper()
	node, err := a.Kube.CoreV1().Nodes().Get(a.Ctx, name, metav1.GetOptions{})
	a.Must(err)
	for _, address := range node.Status.Addresses {
		if address.Type == corev1.NodeInternalIP {
			return net.JoinHostPort(address.Address, "10259")
		}
	}
	a.T.Fatalf("%s has no internal address", name)
	return ""
}

// Probe returns a function that asks a lab scheduler's healthz or readyz over a new connection. It
// verifies the scheduler against bundle under serverName or, if that is empty, under its address.
func Probe(address, path, bundle, serverName string) func() error {
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM([]byte(bundle))
	client := &http.Client{Timeout: 5 * time.Second, Transport: &http.Transport{
		DisableKeepAlives: true, TLSClientConfig: &tls.Config{RootCAs: roots, ServerName: serverName},
	}}
	return func() error {
		response, err := client.Get("https://" + address + "/" + path)
		if err != nil {
			return err
		}
		if err := response.Body.Close(); err != nil || response.StatusCode == http.StatusOK {
			return err
		}
		return errors.New(response.Status)
	}
}
