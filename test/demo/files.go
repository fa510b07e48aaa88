package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence"
	"github.com/openshift/cluster-kube-scheduler-operator/test/admin"
	"github.com/openshift/cluster-kube-scheduler-operator/test/mustgather"
	"github.com/openshift/cluster-kube-scheduler-operator/test/pki"
)

// leaveFiles replaces what an earlier run left.
func leaveFiles(a *admin.Admin, config *rest.Config, dir string) {
	serverCA, serverErr := pki.NewCA("kube-apiserver-lb-signer")
	ingressCA, ingressErr := pki.NewCA(mustgather.IngressCA)
	a.Must(errors.Join(serverErr, ingressErr))
	for name, files := range map[string]map[string]string{
		"dump": inspect(a, config), "must-gather": mustgather.Morning(string(serverCA.PEM()), string(ingressCA.PEM())),
	} {
		a.Must(os.RemoveAll(filepath.Join(dir, name)))
		a.Must(mustgather.Write(filepath.Join(dir, name), files))
	}
	a.Must(mustgather.Write(dir, map[string]string{"scheduler.yaml": strings.Replace(change, "NoScoring", "HighNodeUtilization", 1)}))
}

// inspect saves what the commands read, as `oc adm inspect` would. That spares the demo the need for oc.
func inspect(a *admin.Admin, config *rest.Config) map[string]string {
	client, err := dynamic.NewForConfig(config)
	a.Must(err)
	files := map[string]string{}
	for stem := range evidence.Needs(evidence.Scheduler).Read {
		// A stem is namespaces/NAMESPACE/GROUP/RESOURCE or cluster-scoped-resources/GROUP/RESOURCE.
		parts := strings.Split(string(stem), "/")
		namespace, group, resource := "", strings.TrimPrefix(parts[len(parts)-2], "core"), parts[len(parts)-1]
		if parts[0] == "namespaces" {
			namespace = parts[1]
		}
		list, err := client.Resource(schema.GroupVersionResource{Group: group, Version: "v1", Resource: resource}).Namespace(namespace).List(a.Ctx, metav1.ListOptions{})
		if apierrors.IsNotFound(err) {
			// Only OpenShift serves it.
			continue
		}
		a.Must(err)
		files[string(stem)+".yaml"] = mustgather.YAML(list)
		if resource == "secrets" {
			var secrets corev1.SecretList
			a.Must(runtime.DefaultUnstructuredConverter.FromUnstructured(list.UnstructuredContent(), &secrets))
			for i := range secrets.Items {
				mustgather.Redact(&secrets.Items[i])
			}
			files[string(stem)+".yaml"] = mustgather.YAML(secrets)
		}
	}
	files["timestamp"] = time.Now().UTC().String() + "\n"
	return files
}
