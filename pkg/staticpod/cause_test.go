package staticpod

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
)

// The logs are kube-scheduler 1.34's, cut as the kubelet cuts them.
func TestCause(t *testing.T) {
	const flags = "=\"[]\"\nI1226 07:20:24.591822   13990 flags.go:64] FLAG: --master=\"https://u:s3cret@host\"\n"
	const failed = `E1226 07:20:24.507822   13982 run.go:72] "command failed" err=`
	for _, test := range []struct {
		log  string
		code int32
		want string
	}{
		{"  -h, --help   help for kube-scheduler\n\nError: unknown flag: --no-such-flag\n", 1, "unknown flag: --no-such-flag"},
		{flags + failed + `"unknown tls version \"1\""` + "\n", 1, `unknown tls version "1"`},
		{failed + "\"no way\"\nI1226 07:20:37.774214   14677 secure_serving.go:259] Stopped listening\n", 1, "no way"},
		{failed + "<\n\tfirst\n\tsecond\n >\n", 1, "first second"},
		{`{"ts":1.7e12,"caller":"cli/run.go:72","msg":"command failed","err":"as JSON"}`, 1, "as JSON"},
		{`I1226 07:20:24.507822 1 reflector.go:1] "watch-list failed - backing off" type="*v1.Pod" err="connection refused"` + "\n", 1, "connection refused"},
		{failed + "\"no way\"\n" + `I1226 07:20:24.507822 1 reflector.go:1] "Watch closed" err="context canceled"`, 1, "no way"},
		{"F1226 07:20:24.507822       1 server.go:1] the old way\n", 255, "the old way"},
		{"panic: nil map\n\ngoroutine 1 [running]:\nmain.main()\n", 2, "panic: nil map"},
		{"sh: hyperkube: not found\n", 127, "sh: hyperkube: not found"},
		{"", 0, "it exited with code 0 (Error)"},
		{failed + `"long ago"`, 137, "it exited with code 137 (Error)"},

		{flags, 1, `I1226 07:20:24.591822   13990 flags.go:64] FLAG: --master="https://(masked)@host"`},
		{failed + `"parse \"https://u:s3cret@host:x\": bad port"`, 1, `parse "https://(masked)@host:x": bad port`},
		{"Error: invalid argument \"-----BEGIN PRIVATE KEY-----\\ns3cret\"", 1, "(masked)"},
		{"Error: no way to https://u:s3cret\nmore s3cret@host\n", 1, "no way to https://(masked)@host"},
		{failed + `"bad --db-password=one s3cret\ntwo"`, 1, "bad --db-password=(masked)"},
		{"-----BEGIN PRIVATE KEY-----\ns3cret\n", 1, "(masked)"},
		{failed + `"a\nb\x1b[2J\u202e"`, 1, `a\nb\x1b[2J\u202e`},
		{"Error: " + strings.Repeat("x", 2000), 1, strings.Repeat("x", 397) + "..."},
	} {
		exit := &corev1.ContainerStateTerminated{ExitCode: test.code, Reason: "Error", Message: test.log}
		if got := operand.Cause(corev1.ContainerStatus{Name: "kube-scheduler", LastTerminationState: corev1.ContainerState{Terminated: exit}}); got != test.want {
			t.Errorf("for %.80q: got %q, want %q", test.log, got, test.want)
		}
	}

	waiting := corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ContainerCreating"}}
	if got := operand.Cause(corev1.ContainerStatus{Name: "sidecar", State: waiting}); got != "container sidecar: ContainerCreating" {
		t.Error(got)
	}
}

var operand = Operand{Container: "kube-scheduler", Resources: revision.Table{{ID: revision.ID{Kind: revision.ConfigMap, Name: "kubeconfig"}, ReportedKey: "kubeconfig"}}}
