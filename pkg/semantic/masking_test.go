package semantic

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/openshift/cluster-kube-scheduler-operator/test/secrets"
)

const canary = "hunter2"

// wantHidden compares two values in both directions, and fails if anything that
// the package says about them holds the canary.
func wantHidden(t *testing.T, s Subject, from, to string) {
	t.Helper()
	differences := append(compare(t, s, from, to), compare(t, s, to, from)...)
	if len(differences) == 0 {
		t.Fatal("missed a change")
	}
	said := fmt.Sprint(differences, Presence(s, Added, []byte(to)), Check(s.Rule, []byte(to)))
	for _, secret := range []string{canary, encoded(canary)[:8], encoded(keyA)[:16], strings.Split(keyA, "\n")[1][24:]} {
		if strings.Contains(said, secret) {
			t.Errorf("a secret shows in %s", said)
		}
	}
}

func encoded(value string) string { return base64.StdEncoding.EncodeToString([]byte(value)) }

func TestKubeconfigCredentialsAreMasked(t *testing.T) {
	user := func(fields string) string { return "users: [{name: u, user: {" + fields + "}}]" }
	cluster := func(fields string) string { return "clusters: [{name: c, cluster: {" + fields + "}}]" }
	for name, document := range map[string]string{
		"token":                 user("token: hunter2"),
		"basic":                 user("username: hunter2, password: hunter2"),
		"key":                   user("client-key-data: " + encoded(canary)),
		"key as certificate":    user("client-certificate-data: " + encoded(certA+keyA)),
		"key as a path":         user("client-key: " + encoded(keyA)),
		"bare key as a path":    user("client-key: " + strings.Split(keyA, "\n")[1]),
		"wrapped key as a path": user(fmt.Sprintf("client-key: %q", encoded(keyA)[:40]+"\n"+encoded(keyA)[40:80])),
		"auth provider":         user("auth-provider: {name: oidc, config: {hunter2: hunter2}}"),
		"exec":                  user("exec: {command: c, args: [hunter2], env: [{name: hunter2, value: hunter2}]}"),
		"extension":             "extensions: [{name: e, extension: {hunter2: [hunter2]}}]",
		"userinfo":              cluster("server: 'https://u:hunter2@host'"),
		"malformed userinfo":    cluster("server: 'u:hunter2 /?@host', proxy-url: 'socks5://u:a@b hunter2@host'"),
		"query":                 cluster("server: 'https://host?token=hunter2'"),
		"parse error":           user("token: hunter2") + "]",
		"unknown field":         user("hunter2: hunter2"),
		"duplicate key":         user("hunter2: 1, hunter2: 2"),
		"unknown anchor":        user("token: *hunter2"),
		"wrong tag":             user("token: !!int hunter2"),
		"wrong type":            user("as-user-extra: {hunter2: hunter2}"),
		"wrong kind":            "kind: hunter2",
		"duplicate name":        "users: [{name: u, user: {token: hunter2}}, {name: u}]",
	} {
		t.Run(name, func(t *testing.T) {
			others := []string{"{}", user("tokenFile: f"), cluster("server: s"), strings.NewReplacer(
				canary, canary+"x", encoded(canary), encoded(canary+"x"), encoded(certA+keyA), encoded(certA), "client-key: \"", "client-key: \"A", "client-key: ", "client-key: A").Replace(document)}
			for _, other := range others {
				wantHidden(t, Subject{Rule: Kubeconfig}, other, document)
			}
		})
	}
	wantLines(t, Subject{Rule: Kubeconfig}, "{}", user("tokenFile: f"), "users[u]: added {name: u, user: (masked)}")
	wantLines(t, Subject{Rule: Kubeconfig}, user("token: a"), user("token: b"), "users[u].user.token: (masked) -> (masked)")
}

func TestPrivateKeysAreMaskedOutsideSecrets(t *testing.T) {
	for _, rule := range []Rule{Bytes, PEMBlocks, CABundle, Kubeconfig, Pod} {
		wantHidden(t, Subject{Rule: rule}, keyB, keyA)
		wantHidden(t, Subject{Rule: rule}, keyA, strings.TrimSuffix(keyA, "-\n"))
	}
	wantHidden(t, Subject{Rule: PEMBlocks}, certA, strings.ReplaceAll(keyA, "PRIVATE KEY", "CERTIFICATE"))
	wantHidden(t, Subject{Rule: Pod}, podYAML, edit(podYAML, "value: one", fmt.Sprintf("value: %q", keyA)))
	wantHidden(t, Subject{Rule: Pod}, podYAML, edit(podYAML, "value: one", "value: 'http://u:hunter2@proxy'"))
	wantHidden(t, Subject{Rule: SchedulerConfig}, configYAML, configYAML+"extenders: [{tlsConfig: {keyData: "+encoded(canary)+"}}]")
}

func TestSecretsShowNoValueNameOrKey(t *testing.T) {
	wantHidden(t, Subject{Secret: true}, "hunter1", canary)
	wantHidden(t, Subject{Rule: Kubeconfig, Secret: true}, kubeconfigYAML, strings.ReplaceAll(kubeconfigYAML, "lb-int", canary))
	wantHidden(t, Subject{Rule: Pod, Secret: true}, podYAML, edit(podYAML, "app:", "hunter2:"))
}

func TestAPodsCredentialsAreMaskedAndItsPathsAreNot(t *testing.T) {
	pod := func(args string) string {
		return `{"apiVersion":"v1","kind":"Pod","spec":{"containers":[{"name":"c","args":[` + args + `]}]}}`
	}
	for _, args := range []string{`"--client-secret","hunter2"`, `"--client-secret=/hunter2"`, `"--opts=password=hunter2"`, `"HTTP_PROXY=u:hunter2@proxy:3128"`} {
		wantHidden(t, Subject{Rule: Pod}, pod(args), pod(strings.ReplaceAll(args, canary, canary+"x")))
	}
	for _, arg := range []string{"--tls-sni-cert-key=/etc/a/tls.key", "--token-auth-file=tokens", "--image=quay.io/a/b:1@sha256:" + strings.Repeat("0a", 32)} {
		wantLines(t, Subject{Rule: Pod}, pod(`"a"`), pod(`"a","`+arg+`"`), "spec.containers[c].args: added "+arg)
	}
}

func TestAVariableOrHeaderShowsOnlyIfItIsKnownToBeHarmless(t *testing.T) {
	pod := func(variable, header, value string) string {
		return fmt.Sprintf(`{"apiVersion":"v1","kind":"Pod","spec":{"containers":[{"name":"c","env":[{"name":%q,"value":%[3]q}],`+
			`"livenessProbe":{"httpGet":{"port":1,"httpHeaders":[{"name":%[2]q,"value":%[3]q}]}}}]}}`, variable, header, value)
	}
	for _, name := range []string{"DB_PASS", "AUTH", "SESSION_COOKIE", "DSN", "Authorization", "ANYTHING"} {
		wantHidden(t, Subject{Rule: Pod}, pod(name, name, canary), pod(name, name, canary+"x"))
	}
	wantLines(t, Subject{Rule: Pod}, pod("GOGC", "Accept", "1"), pod("GOGC", "Accept", "2"),
		"spec.containers[c].env[GOGC].value: 1 -> 2", "spec.containers[c].livenessProbe.httpGet.httpHeaders[Accept].value: 1 -> 2")
}

func TestNoPartOfASecretShowsWhereverAPodHoldsIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range secretSamples {
		before, after := secrets.New(random), secrets.New(random)
		for place, put := range secrets.InPod {
			t.Run(place, func(t *testing.T) {
				pod := func(secret string) string { return secrets.PodWith(podYAML, put, secret) }
				// A value may change, come alone, or come with its whole container.
				for _, other := range []string{pod(before), podYAML, `{"apiVersion":"v1","kind":"Pod"}`} {
					differences := slices.Concat(compare(t, Subject{Rule: Pod}, other, pod(after)), compare(t, Subject{Rule: Pod}, pod(after), other))
					if len(differences) == 0 || differences[0].Note != "" || secrets.Shows(fmt.Sprint(differences)) {
						t.Fatalf("%q gives %v", after, differences)
					}
				}
			})
		}
	}
}

func TestAPluginsCredentialsAreMasked(t *testing.T) {
	config := func(args string) string {
		return `{"apiVersion":"kubescheduler.config.k8s.io/v1","kind":"KubeSchedulerConfiguration","profiles":[{"pluginConfig":[{"name":"P","args":{` + args + `}}]}]}`
	}
	wantHidden(t, Subject{Rule: SchedulerConfig}, config(""), config(`"db":{"password":"a hunter2"}`))
}
