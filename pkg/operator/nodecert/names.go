package nodecert

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"strings"

	configv1 "github.com/openshift/api/config/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
)

// names returns what the certificate must name: each control-plane Node's addresses, and the
// internal API host. On incomplete input it fails, since a certificate with fewer names would be worse
// than the one that is there.
func names(nodes []*corev1.Node, infrastructure *configv1.Infrastructure) ([]string, error) {
	if len(nodes) == 0 {
		return nil, errors.New("there is no control-plane Node")
	}
	api, err := url.Parse(infrastructure.Status.APIServerInternalURL)
	if err != nil || canonical(api.Hostname()) == "" {
		return nil, errors.New("the Infrastructure's status.apiServerInternalURI has no usable host")
	}
	all := sets.New(canonical(api.Hostname()))
	for _, node := range nodes {
		usable := false
		for _, address := range node.Status.Addresses {
			if name := canonical(address.Address); name != "" {
				all, usable = all.Insert(name), true
			}
		}
		if !usable {
			return nil, fmt.Errorf("node %s has no address yet", node.Name)
		}
	}
	return sets.List(all), nil
}

// canonical spells a name as it will read back from a certificate, or returns "" if none can hold
// it. library-go compares the two as text, and would reissue for ever over "FD02:0::1".
func canonical(name string) string {
	if address, err := netip.ParseAddr(name); err == nil {
		return address.WithZone("").Unmap().String()
	}
	name = strings.ToLower(strings.TrimSuffix(name, "."))
	if len(validation.IsDNS1123SubdomainWithUnderscore(name)) == 0 {
		return name
	}
	return ""
}
