package mask

import (
	"strings"
	"testing"
)

func TestSecretsAreMaskedWhateverTheyHold(t *testing.T) {
	for text, want := range map[string]string{
		"--db-password=one S3CRET two":                     "--db-password=(masked)",
		"--db-password=\"one\"S3CRET\n--v=2":               "--db-password=(masked)",
		"--db-password= S3CRET":                            "--db-password=(masked)",
		"--db-password=true S3CRET":                        "--db-password=(masked)",
		"--db-password=/etc/x S3CRET":                      "--db-password=(masked)",
		"--db-password=/abc/S3CRET":                        "--db-password=(masked)",
		"--password-of-db=S3CRET":                          "--password-of-db=(masked)",
		"--db-pass=S3CRET":                                 "--db-pass=(masked)",
		"--opts=a=1,privateKey=one S3CRET":                 "--opts=a=1,privateKey=(masked)",
		`--opts={"a":1,"password": "one S3CRET"}`:          `--opts={"a":1,"password": (masked)`,
		"exec x --token S3CRET --v=2":                      "exec x --token (masked)",
		"exec x --verbose --token S3CRET":                  "exec x --verbose --token (masked)",
		"exec x --token \\\n  S3CRET":                      "exec x --token \\\n  (masked)",
		"export DSN='one S3CRET'; exec x":                  "export DSN=(masked)",
		"curl -H 'Authorization: Basic S3CRET' x":          "curl -H 'Authorization: (masked)",
		"curl -s -u me:S3CRET x":                           "curl -s -u (masked)",
		"--header=Bearer S3CRET":                           "--header=Bearer (masked)",
		"--master=https://u:one S3CRET\n@two@host":         "--master=https://(masked)@host",
		"--master=u:one S3CRET@host":                       "--master=(masked)@host",
		"--master=https://u:a password=S3CRET@host":        "--master=https://(masked)",
		"https://host?sig=one S3CRET@two&x=1":              "https://(masked)",
		"https://u:S3CRET@host?token=one S3CRET":           "https://(masked)@host?token=(masked)",
		"dial u:S3CRET@10.0.0.1 failed":                    "dial (masked)@10.0.0.1 failed",
		`exec x --password="true; S3CRET"`:                 `exec x --password=(masked)`,
		`exec x "--password=true; S3CRET"`:                 `exec x "--password=(masked)`,
		"exec x --password 'false\nS3CRET'":                "exec x --password (masked)",
		`exec x --password "/tmp/a -S3CRET"`:               `exec x --password (masked)`,
		`exec x "--password" "a S3CRET"`:                   `exec x "--password" (masked)`,
		"cat <<E\n  password: a S3CRET\nE":                 "cat <<E\n  password: (masked)",
		"{'password': 'a S3CRET'}":                         "{'password': (masked)",
		"--header=Api-Key: S3CRET":                         "--header=Api-Key: (masked)",
		"curl -H 'PRIVATE-TOKEN: S3CRET' x":                "curl -H 'PRIVATE-TOKEN: (masked)",
		"--master=https://u:a S3CRET@123456789012-lb.test": "--master=https://(masked)@123456789012-lb.test",
		"export PGPASS=S3CRET":                             "export PGPASS=(masked)",
		// As the last release stored it.
		"--db-password=(masked) S3CRET two": "--db-password=(masked)",
	} {
		if got := Secrets(text); got != want {
			t.Errorf("%q became %q, want %q", text, got, want)
		}
		if again := Secrets(want); again != want {
			t.Errorf("%q became %q the second time", want, again)
		}
	}
}

func TestHarmlessTextStays(t *testing.T) {
	for _, text := range []string{
		"--tls-sni-cert-key=/etc/a/tls.crt,/etc/a/tls.key",
		"--token-auth-file=tokens",
		"--authorization-mode=RBAC",
		"--authentication-token-webhook-cache-ttl=10s",
		"--feature-gates=A=true,ServiceAccountTokenJTI=true,SecretsStore=false,B=false",
		"ServiceAccountTokenJTI=true, B=false",
		"exec x --anonymous-auth=false --key=/etc/a/tls.key --v=2 \"$@\"",
		"exec x --controllers=-tokencleaner --controllers=-ttl --v=2",
		`exec x --key="/etc/a/tls.key" "--anonymous-auth=false" --v=2`,
		"unknown flag: --db-password. The running scheduler was left alone",
		"secret/localhost-recovery-client-token: the Secret does not exist yet",
		`Get "https://api-int:6443/api": x509: signed by unknown authority "ingress-operator@1627982368"`,
		"quay.io/a/b:1@sha256:" + strings.Repeat("0a", 32),
		"ticket 7: ask ops@example.com",
	} {
		if got := Secrets(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
