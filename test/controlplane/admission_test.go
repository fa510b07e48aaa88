package controlplane

import (
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	admissionv1 "k8s.io/api/admission/v1"
	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler"
	"github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision"
	"github.com/openshift/cluster-kube-scheduler-operator/test/faultproxy"
	"github.com/openshift/cluster-kube-scheduler-operator/test/lab"
)

// mutation returns a JSON patch for an object, or "". A Secret is read as a ConfigMap too.
type mutation func(kind string, object corev1.ConfigMap) string

// webhook sends every write of a ConfigMap or Secret through a real mutating webhook on loopback.
// set chooses what it does; nil is nothing.
func (c *cluster) webhook() (set func(mutation)) {
	var current atomic.Pointer[mutation]
	var called atomic.Bool
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		var object corev1.ConfigMap
		if json.NewDecoder(r.Body).Decode(&review) != nil || json.Unmarshal(review.Request.Object.Raw, &object) != nil {
			http.Error(w, "not a review", http.StatusBadRequest)
			return
		}
		called.Store(true)
		review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID, Allowed: true}
		if mutate := current.Load(); mutate != nil && *mutate != nil {
			if patch := (*mutate)(review.Request.Kind.Kind, object); patch != "" {
				review.Response.Patch, review.Response.PatchType = []byte("["+patch+"]"), new(admissionv1.PatchTypeJSONPatch)
			}
		}
		_ = json.NewEncoder(w).Encode(review)
	}))
	c.t.Cleanup(server.Close)
	_, err := c.Kube.AdmissionregistrationV1().MutatingWebhookConfigurations().Create(c.Ctx, &registrationv1.MutatingWebhookConfiguration{
		ObjectMeta: metav1.ObjectMeta{Name: "test"},
		Webhooks: []registrationv1.MutatingWebhook{{
			Name: "mutate.example.test", AdmissionReviewVersions: []string{"v1"}, SideEffects: new(registrationv1.SideEffectClassNone),
			ClientConfig: registrationv1.WebhookClientConfig{URL: &server.URL, CABundle: pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})},
			Rules:        []registrationv1.RuleWithOperations{writesOf("configmaps", "secrets")},
		}},
	}, metav1.CreateOptions{})
	c.Must(err)
	c.Eventually("the API server to call the webhook", func() error {
		_, err := c.ConfigMaps().Create(c.Ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "probe"}}, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if err == nil && !called.Load() {
			err = errors.New("it has not")
		}
		return err
	})
	return func(m mutation) { current.Store(&m) }
}

func writesOf(resources ...string) registrationv1.RuleWithOperations {
	return registrationv1.RuleWithOperations{
		Operations: []registrationv1.OperationType{registrationv1.Create, registrationv1.Update},
		Rule:       registrationv1.Rule{APIGroups: []string{"*"}, APIVersions: []string{"v1"}, Resources: resources},
	}
}

// refuse has the API server deny each write of a resource for which the expression is false.
func (c *cluster) refuse(resource, unless string) {
	admission, meta := c.Kube.AdmissionregistrationV1(), metav1.ObjectMeta{Name: strings.ReplaceAll(resource, "/", "-")}
	_, policyErr := admission.ValidatingAdmissionPolicies().Create(c.Ctx, &registrationv1.ValidatingAdmissionPolicy{ObjectMeta: meta, Spec: registrationv1.ValidatingAdmissionPolicySpec{
		MatchConstraints: &registrationv1.MatchResources{ResourceRules: []registrationv1.NamedRuleWithOperations{{RuleWithOperations: writesOf(resource)}}},
		Validations:      []registrationv1.Validation{{Expression: unless}}, FailurePolicy: new(registrationv1.Ignore),
	}}, metav1.CreateOptions{})
	_, bindingErr := admission.ValidatingAdmissionPolicyBindings().Create(c.Ctx, &registrationv1.ValidatingAdmissionPolicyBinding{ObjectMeta: meta, Spec: registrationv1.ValidatingAdmissionPolicyBindingSpec{
		PolicyName: meta.Name, ValidationActions: []registrationv1.ValidationAction{registrationv1.Deny},
	}}, metav1.CreateOptions{})
	c.Must(errors.Join(policyErr, bindingErr))
}

func TestDeepAWebhookThatAltersARevisionIsNamed(t *testing.T) {
	c := installed(t)
	mutate, latest := c.webhook(), int32(1)
	for _, test := range []struct {
		name, altered string
		mutation
	}{
		{"it rewrites the image", "configmap/kube-scheduler-pod-%d", func(_ string, cm corev1.ConfigMap) string {
			if cm.Data[scheduler.PodKey] == "" {
				return ""
			}
			value, _ := json.Marshal(strings.ReplaceAll(cm.Data[scheduler.PodKey], lab.Image, "mirror.test/hyperkube"))
			return fmt.Sprintf(`{"op":"add","path":"/data/pod.yaml","value":%s}`, value)
		}},
		{"it adds a key to the Secrets' copies", "secret/serving-cert-%d", func(kind string, object corev1.ConfigMap) string {
			if _, _, copied := revision.SplitName(object.Name); kind != "Secret" || !copied {
				return ""
			}
			return fmt.Sprintf(`{"op":"add","path":"/data/added","value":%q}`, base64.StdEncoding.EncodeToString([]byte("s3cret")))
		}},
		{"it replaces annotations", "configmap/revision-status-%d", func(kind string, _ corev1.ConfigMap) string {
			if kind != "ConfigMap" {
				return ""
			}
			return `{"op":"add","path":"/metadata/annotations","value":{"owner":"webhook"}}`
		}},
	} {
		c.step(test.name, func(t *testing.T) {
			mutate(test.mutation)
			c.Redeploy(test.name)
			condition := c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, fmt.Sprintf(test.altered, latest+1), "was altered", "mutating webhook")
			tries := func() int {
				return len(c.requests(func(r lab.Request) bool { return r.Verb == "create" && r.Name == revision.StatusName(latest+1) }))
			}
			c.Eventually("a third try", func() error {
				if tries() < 3 {
					return errors.New("there is none")
				}
				return nil
			})
			if c.Latest() != latest || strings.Contains(condition.Message, "s3cret") {
				t.Errorf("the latest revision is %d, and the condition says %s", c.Latest(), condition.Message)
			}
			mutate(nil)
			latest++
			c.AwaitChange(latest, scheduler.Pod)
			c.AwaitNotDegraded()
		})
	}
	c.step("one that only adds a label is harmless", func(t *testing.T) {
		mutate(func(string, corev1.ConfigMap) string {
			return `{"op":"add","path":"/metadata/labels","value":{"team":"blue"}}`
		})
		c.Redeploy("labelled")
		c.AwaitChange(latest+1, scheduler.Pod)
		c.RequireQuiet(latest + 1)
		c.AwaitNotDegraded()
		if c.Revisions()[latest+1].Status.Labels["team"] != "blue" {
			t.Error("the webhook added no label")
		}
	})
}

func TestDeepAnotherControllerLabelsTheStatusWhileTheCopiesAreWritten(t *testing.T) {
	c, proxy, _ := proxied(t)
	labels := 0
	proxy.Intercept(func(r *http.Request, _ []byte) *faultproxy.Fault {
		if r.Method == http.MethodPost && isRevisionWrite(r) {
			labels++
			_, _ = c.ConfigMaps().Patch(c.Ctx, revision.StatusName(2), types.MergePatchType, fmt.Appendf(nil, `{"metadata":{"labels":{"seen":"%d"}}}`, labels), metav1.PatchOptions{})
		}
		return nil
	})
	c.Redeploy("labelled")
	c.AwaitChange(2, scheduler.Pod)
	c.RequireQuiet(2)
	if creates := c.requests(func(r lab.Request) bool { return r.Verb == "create" && r.Name == revision.StatusName(2) }); len(creates) != 1 || c.Revisions()[2].Status.Labels["seen"] == "" {
		t.Errorf("the status was created %d times, and has the labels %v", len(creates), c.Revisions()[2].Status.Labels)
	}
}

func TestDeepAWriteThatKeepsConflictingIsReported(t *testing.T) {
	c, proxy, _ := proxied(t)
	proxy.Intercept(func(r *http.Request, _ []byte) *faultproxy.Fault {
		if r.Method == http.MethodPut && strings.Contains(r.URL.Path, "/configmaps/") {
			return &faultproxy.Fault{Status: http.StatusConflict}
		}
		return nil
	})
	c.Redeploy("conflicts")
	c.AwaitCondition(revisionDegraded, operatorv1.ConditionTrue, "marking revision 2 ready")
	c.AwaitCondition(targetConfigDegraded, operatorv1.ConditionTrue, "writing configmap/kube-scheduler-pod")
	proxy.Intercept(nil)
	c.AwaitChange(2, scheduler.Pod)
	c.AwaitNotDegraded()
}
