package semantic

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
)

func TestSettingsShowUnlessTheyLookSecret(t *testing.T) {
	added := func(setting string) string {
		return fmt.Sprint(Compare(Subject{Rule: Settings}, []byte("a: 1"), []byte("a: 1\n"+setting)))
	}
	for setting, secret := range map[string]string{
		`password: s3cret`:                             "s3cret",
		`env: [{name: DB, value: s3cret}]`:             "s3cret",
		`args: [--token, s3cret]`:                      "s3cret",
		`args: [--token=s3cret]`:                       "s3cret",
		`apiServerArguments: {oidc-secret: [s3cret]}`:  "s3cret",
		`key: s3cret`:                                  "s3cret",
		`url: https://u:s3cret@host`:                   "s3cret",
		`a1: abcdef.0123456789abcdef`:                  "0123456789abcdef",
		`a2: qTzLpWmKvRbNc/YxHdJsGfAe/UoPiKlMnBvCxZaS`: "YxHdJsGfAe",
	} {
		if got := added(setting); strings.Contains(got, secret) || !strings.Contains(got, "(masked)") {
			t.Errorf("%s reads as %s", setting, got)
		}
	}
	for _, value := range []string{
		"ValidatingAdmissionWebhook", "RotateKubeletServerCertificate=true", "TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256", "https://10.0.187.218:2379",
		"/etc/kubernetes/static-pod-resources/configmaps/oauth-metadata/oauthMetadata", "image-registry.openshift-image-registry.svc:5000",
	} {
		if got := added("setting: [" + strconv.Quote(value) + "]"); !strings.Contains(got, value) {
			t.Errorf("%s reads as %s", value, got)
		}
	}
}
