package scheduler

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	configv1 "github.com/openshift/api/config/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// recoveryHost is the name under which the sidecars verify their node's API server.
const recoveryHost = "localhost-recovery"

// NeedsIngressCA reports whether the API server may answer a scheduler that has these files with a
// named certificate. OpenShift forbids one for api-int, but nothing stops it. Such a cluster may work
// only because its ingress certificate has the same CA.
func NeedsIngressCA(apiServer *configv1.APIServer, files revision.Objects) bool {
	if apiServer == nil || len(apiServer.Spec.ServingCerts.NamedCertificates) == 0 {
		return false
	}
	hosts, known := dialledHosts(files)
	if !known {
		return true
	}
	for _, named := range apiServer.Spec.ServingCerts.NamedCertificates {
		// Without a list the API server takes the names from the certificate, which we do not read.
		if len(named.Names) == 0 {
			return true
		}
		for _, name := range named.Names {
			if slices.ContainsFunc(hosts, func(host string) bool { return servesHost(name, host) }) {
				return true
			}
		}
	}
	return false
}

// dialledHosts returns the names under which the pod's containers verify an API server. known is false
// if the files cannot be read, or if an override points at a file that we do not render.
func dialledHosts(files revision.Objects) (hosts []string, known bool) {
	servers := serversOf(files[Kubeconfig].Data[KubeconfigKey])
	pod, isPod := ReadPod(files[Pod])
	if len(servers) == 0 || !isPod {
		return nil, false
	}
	servers = append(servers, recoveryHost)
	for _, override := range pod.Overrides {
		name, value, _ := strings.Cut(override, "=")
		switch strings.ReplaceAll(name, "_", "-") {
		case "--master":
			servers = append(servers, value)
		case "--unsupported-kube-api-over-localhost":
			servers = append(servers, "localhost")
		case "--config", "--kubeconfig", "--authentication-kubeconfig", "--authorization-kubeconfig":
			return nil, false
		}
	}
	for _, server := range servers {
		// client-go takes a bare HOST:PORT too.
		if !strings.Contains(server, "://") {
			server = "https://" + server
		}
		parsed, err := url.Parse(server)
		if err != nil {
			return nil, false
		}
		hosts = append(hosts, parsed.Hostname())
	}
	return hosts, true
}

// servesHost matches as crypto/tls does: a wildcard stands for the first label alone.
func servesHost(name, host string) bool {
	name, host = strings.TrimSuffix(strings.ToLower(name), "."), strings.TrimSuffix(strings.ToLower(host), ".")
	if isAddress(host) {
		// The API server then chooses by its own address, which behind a load balancer is another one.
		return isAddress(name)
	}
	labels := strings.Split(host, ".")
	labels[0] = "*"
	return name == host || name == strings.Join(labels, ".")
}

func isAddress(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil
}
