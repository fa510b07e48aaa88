package manifests

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// The fields of prometheus-operator's types that we use. Its module is not among OpenShift's set.

type serviceMonitor struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        metav1.ObjectMeta `json:"metadata"`
	Spec            struct {
		JobLabel             string               `json:"jobLabel"`
		ScrapeClass          string               `json:"scrapeClass"`
		ServiceDiscoveryRole string               `json:"serviceDiscoveryRole"`
		Selector             metav1.LabelSelector `json:"selector"`
		NamespaceSelector    struct {
			MatchNames []string `json:"matchNames"`
		} `json:"namespaceSelector"`
		Endpoints []struct {
			Path        string `json:"path"`
			Port        string `json:"port"`
			Scheme      string `json:"scheme"`
			Interval    string `json:"interval"`
			HonorLabels bool   `json:"honorLabels"`
			TLSConfig   struct {
				ServerName string `json:"serverName"`
			} `json:"tlsConfig"`
			MetricRelabelings []struct {
				Action       string   `json:"action"`
				SourceLabels []string `json:"sourceLabels"`
				Regex        string   `json:"regex"`
			} `json:"metricRelabelings"`
		} `json:"endpoints"`
	} `json:"spec"`
}

type prometheusRule struct {
	metav1.TypeMeta `json:",inline"`
	Metadata        metav1.ObjectMeta `json:"metadata"`
	Spec            struct {
		Groups []struct {
			Name  string `json:"name"`
			Rules []struct {
				Alert       string            `json:"alert"`
				Expr        string            `json:"expr"`
				For         string            `json:"for"`
				Labels      map[string]string `json:"labels"`
				Annotations map[string]string `json:"annotations"`
			} `json:"rules"`
		} `json:"groups"`
	} `json:"spec"`
}

// Decoding never copies.
func (m *serviceMonitor) DeepCopyObject() runtime.Object { return m }
func (r *prometheusRule) DeepCopyObject() runtime.Object { return r }

func addMonitoringTypes(scheme *runtime.Scheme) error {
	version := schema.GroupVersion{Group: "monitoring.coreos.com", Version: "v1"}
	scheme.AddKnownTypeWithName(version.WithKind("ServiceMonitor"), &serviceMonitor{})
	scheme.AddKnownTypeWithName(version.WithKind("PrometheusRule"), &prometheusRule{})
	return nil
}
