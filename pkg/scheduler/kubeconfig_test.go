package scheduler

import (
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"
)

func TestKubeconfigsAreCompactSortedJSON(t *testing.T) {
	const res, certs = "/etc/kubernetes/static-pod-resources", "/etc/kubernetes/static-pod-certs/secrets/kube-scheduler-client-cert-key"
	in := healthyInputs(t)
	if got, want := rendered(t, in, Kubeconfig, KubeconfigKey), `{"apiVersion":"v1","clusters":[{"cluster":{"certificate-authority":"`+res+
		`/configmaps/serviceaccount-ca/ca-bundle.crt","server":"https://api-int.example.test:6443"},"name":"lb-int"}],`+
		`"contexts":[{"context":{"cluster":"lb-int","user":"kube-scheduler"},"name":"kube-scheduler"}],"current-context":"kube-scheduler","kind":"Config",`+
		`"users":[{"name":"kube-scheduler","user":{"client-certificate":"`+certs+`/tls.crt","client-key":"`+certs+`/tls.key"}}]}`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got, want := rendered(t, in, CertSyncerKubeconfig, KubeconfigKey), `{"apiVersion":"v1","clusters":[{"cluster":{"certificate-authority":"`+res+
		`/configmaps/serviceaccount-ca/ca-bundle.crt","server":"https://localhost:6443","tls-server-name":"localhost-recovery"},"name":"loopback"}],`+
		`"contexts":[{"context":{"cluster":"loopback","user":"kube-scheduler"},"name":"kube-scheduler"}],"current-context":"kube-scheduler","kind":"Config",`+
		`"users":[{"name":"kube-scheduler","user":{"tokenFile":"`+res+`/secrets/localhost-recovery-client-token/token"}}]}`; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAGoodURLReachesTheKubeconfigUnchanged(t *testing.T) {
	for _, url := range []string{"https://[fd02::1]:6443", "https://[FD02:0::1]", "https://10.0.0.1:443", "https://api-int.Example.test.", "https://localhost:65535"} {
		in := healthyInputs(t)
		in.Infrastructure.Status.APIServerInternalURL = url
		config, err := clientcmd.Load([]byte(rendered(t, in, Kubeconfig, KubeconfigKey)))
		if err != nil || config.Clusters["lb-int"].Server != url {
			t.Errorf("%s loads as %+v, %v", url, config, err)
		}
	}
}

func TestABadURLIsRefused(t *testing.T) {
	for url, says := range map[string]string{
		"":                           "is empty",
		"http://api:6443":            "does not start with https://",
		"api:6443":                   "does not start with https://",
		"https://":                   "has no host",
		"https://:6443":              "has no host",
		"https://api:6443/":          "has a path",
		"https://api:6443/v1":        "has a path",
		"https://api:6443?t=s3cret":  "a query",
		"https://api:6443#":          "a fragment",
		"https://me:s3cret@api:6443": "a user",
		"https://me:s3cret@a b":      "white space",
		" https://api:6443":          "white space",
		"https://api:6443\nuser: x":  "white space",
		"https://api:":               "a port outside",
		"https://api:0":              "a port outside",
		"https://api:65536":          "a port outside",
		"https://api:port":           "is not a URL",
		"https://api\x1b[2J":         "is not a URL",
		`https://a","b:6443`:         "neither a DNS name nor an IP address",
		"https://$LB_INT_URL":        "neither a DNS name nor an IP address",
		"https://NODE_NAME:6443":     "the installer would replace",
	} {
		in := healthyInputs(t)
		in.Infrastructure.Status.APIServerInternalURL = url
		if message := requireFailure(t, in, Kubeconfig, says); strings.Contains(message, "s3cret") || strings.ContainsAny(message, "\n\x1b") {
			t.Errorf("the error for %q is unsafe to show: %q", url, message)
		}
	}

	in := healthyInputs(t)
	in.Infrastructure = nil
	requireFailure(t, in, Kubeconfig, "does not exist")
}
