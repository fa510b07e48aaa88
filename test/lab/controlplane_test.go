package lab

import (
	"context"
	"errors"
	"io/fs"
	"net"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"
)

func TestControlPlane(t *testing.T) {
	// envtest's Environment would obey these.
	t.Setenv("USE_EXISTING_CLUSTER", "true")
	t.Setenv("KUBECONFIG", os.DevNull)
	began := time.Now()
	plane, err := StartControlPlane(t.Context(), ControlPlaneOptions{HoldToken: true})
	must(t, err)
	t.Cleanup(func() { must(t, plane.Stop()) })
	t.Logf("started in %s", time.Since(began))

	t.Run("is seeded", func(t *testing.T) {
		infrastructure, err := plane.Configs.ConfigV1().Infrastructures().Get(t.Context(), "cluster", metav1.GetOptions{})
		must(t, err)
		if got := infrastructure.Status.APIServerInternalURL; got != SeedURL {
			t.Errorf("the API URL is %q, want %q", got, SeedURL)
		}
		_, err = plane.Operators.OperatorV1().KubeSchedulers().Get(t.Context(), "cluster", metav1.GetOptions{})
		must(t, err)
	})
	t.Run("fills a token and deletes it with its account", func(t *testing.T) { testToken(t, plane) })
	t.Run("audits the operator alone", func(t *testing.T) { testAudit(t, plane) })
	t.Run("scrapes an operator that has just started", func(t *testing.T) {
		operator, err := plane.StartOperator(t.Context(), OperatorOptions{})
		must(t, err)
		metrics, err := operator.Metrics(t.Context())
		must(t, err)
		if !strings.Contains(metrics, "go_goroutines") {
			t.Errorf("these are not metrics: %.200s", metrics)
		}
	})
	t.Run("is as new after a reset", func(t *testing.T) { testReset(t, plane) })
	t.Run("leaves nothing behind", func(t *testing.T) {
		must(t, plane.Stop())
		if _, err := os.Stat(plane.Dir); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s is still there: %v", plane.Dir, err)
		}
		eventually(t, "the API server's port closes", func() bool {
			conn, err := net.Dial("tcp", strings.TrimPrefix(plane.Config.Host, "https://"))
			if err == nil {
				_ = conn.Close()
			}
			return err != nil
		})
	})
}

func testToken(t *testing.T, plane *ControlPlane) {
	ctx := t.Context()
	accounts, secrets := plane.Kube.CoreV1().ServiceAccounts(OperandNamespace), plane.Kube.CoreV1().Secrets(OperandNamespace)
	account, err := accounts.Create(ctx, &corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "robot"}}, metav1.CreateOptions{})
	must(t, err)
	secret, err := secrets.Create(ctx, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: "robot", Annotations: map[string]string{corev1.ServiceAccountNameKey: "robot"}},
		Type:       corev1.SecretTypeServiceAccountToken,
	}, metav1.CreateOptions{})
	must(t, err)

	// A controller that ignored the hold would fill the Secret with a random token by now.
	time.Sleep(200 * time.Millisecond)
	plane.PinToken("pinned")
	plane.HoldToken(false)
	eventually(t, "the token is filled", func() bool {
		secret, err = secrets.Get(ctx, "robot", metav1.GetOptions{})
		return err == nil && len(secret.Data) == 3
	})
	if token, uid := string(secret.Data["token"]), secret.Annotations[corev1.ServiceAccountUIDKey]; token != "pinned" || uid != string(account.UID) {
		t.Errorf("got token %q for UID %q, want the pinned one for %q", token, uid, account.UID)
	}

	must(t, accounts.Delete(ctx, "robot", metav1.DeleteOptions{}))
	eventually(t, "the token is deleted", func() bool {
		_, err := secrets.Get(ctx, "robot", metav1.GetOptions{})
		return apierrors.IsNotFound(err)
	})
}

func testReset(t *testing.T, plane *ControlPlane) {
	ctx, core := t.Context(), plane.Kube.CoreV1()
	_, err := core.ConfigMaps(OperandNamespace).Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "held", Finalizers: []string{"example.test/hold"}}}, metav1.CreateOptions{})
	must(t, errors.Join(err, plane.Configs.ConfigV1().Schedulers().Delete(ctx, "cluster", metav1.DeleteOptions{})))

	must(t, plane.Reset(ctx))
	left, err := core.ConfigMaps(OperandNamespace).List(ctx, metav1.ListOptions{})
	_, seedErr := plane.Configs.ConfigV1().Schedulers().Get(ctx, "cluster", metav1.GetOptions{})
	requests, auditErr := plane.OperatorRequests()
	must(t, errors.Join(err, seedErr, auditErr))
	if len(left.Items)+len(requests) > 0 {
		t.Errorf("%d ConfigMaps and %d requests are left", len(left.Items), len(requests))
	}

	_, err = core.Namespaces().Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "new"}}, metav1.CreateOptions{})
	must(t, err)
	if err := plane.Reset(ctx); !errors.Is(err, ErrCannotReset) {
		t.Errorf("with a new namespace, it gives %v", err)
	}
}

func testAudit(t *testing.T, plane *ControlPlane) {
	client, err := kubernetes.NewForConfig(plane.OperatorConfig())
	must(t, err)
	_, _ = client.CoreV1().ConfigMaps(OperandNamespace).Get(t.Context(), "absent", metav1.GetOptions{})
	var got []Request
	eventually(t, "the request is logged", func() bool {
		got, err = plane.OperatorRequests()
		must(t, err)
		return len(got) > 0
	})
	want := Request{Time: got[0].Time, URI: got[0].URI, Verb: "get", Resource: "configmaps", Namespace: OperandNamespace, Name: "absent", Code: 404}
	if !slices.Equal(got, []Request{want}) {
		t.Errorf("got %+v, want only %+v", got, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	if err := wait.PollUntilContextTimeout(t.Context(), 20*time.Millisecond, 30*time.Second, true,
		func(context.Context) (bool, error) { return done(), nil }); err != nil {
		t.Fatalf("waiting until %s: %v", what, err)
	}
}
