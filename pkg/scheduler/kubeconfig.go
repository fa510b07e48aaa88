package scheduler

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler/options"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

var hostName = regexp.MustCompile(`^[A-Za-z0-9_][A-Za-z0-9_.-]*$`)

func renderKubeconfig(in Inputs) (revision.Content, error) {
	if in.Infrastructure == nil {
		return revision.Content{}, errors.New("infrastructures.config.openshift.io/cluster does not exist; restore it, with status.apiServerInternalURI")
	}
	server := in.Infrastructure.Status.APIServerInternalURL
	// UnmetOptions reports a refusal.
	if decided, _ := decideEndpoint(in); decided == options.Loopback {
		server = LoopbackURL
	}
	kubeconfig, err := RenderKubeconfig(server, kubeconfigFormat(in))
	if err != nil {
		return revision.Content{}, fmt.Errorf("infrastructures.config.openshift.io/cluster: status.apiServerInternalURI: %w", err)
	}
	return revision.Content{Data: map[string]string{KubeconfigKey: kubeconfig}}, nil
}

// RenderKubeconfig returns the scheduler's kubeconfig for an API server, as options.JSON or options.YAML.
func RenderKubeconfig(server string, format options.Value) (string, error) {
	if err := checkServer(server); err != nil {
		return "", err
	}
	kubeconfig, err := kubeconfigFrom("kubeconfig.yaml", server)
	if format == options.YAML {
		kubeconfig = WithServerLine(kubeconfig)
	}
	return kubeconfig, err
}

func renderCertSyncerKubeconfig(Inputs) (revision.Content, error) {
	kubeconfig, err := kubeconfigFrom("cert-syncer-kubeconfig.yaml", "")
	return revision.Content{Data: map[string]string{KubeconfigKey: kubeconfig}}, err
}

func kubeconfigFrom(asset, server string) (string, error) {
	var kubeconfig document
	if err := loadAsset(asset, &kubeconfig); err != nil {
		return "", err
	}
	return compactJSON(substitute(map[string]any(kubeconfig), "$LB_INT_URL", server))
}

// checkServer accepts https://HOST and https://HOST:PORT, and nothing else.
func checkServer(server string) error {
	fault := serverFault(server)
	if fault == "" {
		return nil
	}
	subject := "the URL"
	// A user, query or fragment may hold a credential.
	if server != "" && !strings.ContainsAny(server, "@?#") {
		subject = quote(server)
	}
	return fmt.Errorf("%s %s; set it to https://HOST:PORT", subject, fault)
}

func serverFault(server string) string {
	switch {
	case server == "":
		return "is empty"
	case strings.ContainsFunc(server, unicode.IsSpace):
		return "holds white space"
	case strings.ContainsAny(server, "@?#"):
		return "holds a user, a query or a fragment"
	case len(server) > 300:
		return "is longer than any host name"
	case anyPlaceholder.MatchString(server):
		return fmt.Sprintf("holds %s, which the installer would replace (host names work in lower case too)", anyPlaceholder.FindString(server))
	}
	parsed, err := url.Parse(server)
	switch {
	case err != nil:
		return "is not a URL"
	case parsed.Scheme != "https":
		return "does not start with https://"
	case parsed.Hostname() == "":
		return "has no host"
	case parsed.Path != "":
		return "has a path"
	}
	if !hasValidHost(parsed) {
		return "has a host that is neither a DNS name nor an IP address"
	}
	namesAPort := parsed.Port() != "" || strings.HasSuffix(server, ":")
	if port, err := strconv.ParseUint(parsed.Port(), 10, 16); namesAPort && (err != nil || port == 0) {
		return "has a port outside 1 to 65535"
	}
	return ""
}

func hasValidHost(server *url.URL) bool {
	if strings.HasPrefix(server.Host, "[") {
		return isAddress(server.Hostname())
	}
	return hostName.MatchString(server.Hostname())
}
