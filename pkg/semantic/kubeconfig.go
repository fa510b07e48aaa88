package semantic

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/serializer/json"
	"k8s.io/client-go/tools/clientcmd/api/latest"
	clientcmdv1 "k8s.io/client-go/tools/clientcmd/api/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/internal/mask"
	"github.com/openshift/cluster-kube-scheduler-operator/internal/yamltext"
)

var kubeconfigDecoder = json.NewSerializerWithOptions(
	json.DefaultMetaFactory, latest.Scheme, latest.Scheme, json.SerializerOptions{Strict: true})

// readKubeconfig reads as clientcmd.Load does: always as YAML, even when the
// text is JSON, and with apiVersion and kind optional and then forgotten.
func readKubeconfig(value []byte) (*node, error) {
	document, err := yamltext.ToJSON(value)
	if err != nil {
		return nil, err
	}
	object, _, err := kubeconfigDecoder.Decode(document, new(latest.ExternalVersion.WithKind("Config")), nil)
	if err != nil {
		return nil, decodeError(err, document)
	}
	config, ok := object.(*clientcmdv1.Config)
	if !ok {
		return nil, errWrongKind
	}
	latest.Scheme.Default(config)
	config.APIVersion, config.Kind = "", ""
	return converter{adjust: adjustKubeconfigField}.convert(reflect.ValueOf(config))
}

func adjustKubeconfigField(field string, n *node) (*node, error) {
	switch field {
	case "clusters", "users", "contexts", "extensions":
		return keyedByName(n)
	case "token", "username", "password", "client-key-data", "as-user-extra", "config", "args", "env", "extension":
		n.seal()
	case "client-key":
		// People paste the key itself here. Base64 has neither a dot nor a dash.
		looksLikeBase64 := len(n.value) > 32 && !strings.ContainsAny(n.value, ".-")
		if looksLikeBase64 || strings.Contains(n.value, "\n") {
			n.seal()
		}
	case "user":
		// A user's fields can be told apart; the whole is never shown.
		if n.kind == record {
			n.shown = mask.Masked
		}
	case "server", "proxy-url":
		if hidden := withoutCredentials(n.value); hidden != n.value {
			n.shown = hidden
		}
	}
	return n, nil
}

// keyedByName normalises a list that clientcmd turns into a map, where neither
// its order nor an empty list survives.
func keyedByName(n *node) (*node, error) {
	if len(n.items) == 0 {
		return nil, nil
	}
	slices.SortFunc(n.items, func(a, b *node) int { return strings.Compare(a.name, b.name) })
	for i := 1; i < len(n.items); i++ {
		if n.items[i].name == n.items[i-1].name {
			return nil, errors.New("two entries of one list with the same name")
		}
	}
	return n, nil
}

// withoutCredentials masks a URL's userinfo and query. It does not use net/url,
// since a malformed URL can hold a password too.
func withoutCredentials(url string) string {
	scheme := ""
	for _, known := range []string{"https://", "http://", "socks5://"} {
		if strings.HasPrefix(url, known) {
			scheme = known
		}
	}
	rest, _, hasQuery := strings.Cut(url[len(scheme):], "?")
	switch at := strings.LastIndexByte(url[len(scheme):], '@'); {
	case at > len(rest):
		return scheme + mask.Masked
	case at >= 0:
		rest = mask.Masked + rest[at:]
	}
	if hasQuery {
		rest += "?" + mask.Masked
	}
	return scheme + rest
}
