package lab

const (
	admissionConfigFile = "admission.yaml"

	// As on OpenShift, Pod Security enforces its strictest level in a namespace that names no other.
	admissionConfig = `apiVersion: apiserver.config.k8s.io/v1
kind: AdmissionConfiguration
plugins:
- name: PodSecurity
  configuration:
    apiVersion: pod-security.admission.config.k8s.io/v1
    kind: PodSecurityConfiguration
    defaults: {enforce: restricted, enforce-version: latest}
`
)

// PrivilegedLabels returns the labels of a namespace that takes any pod, as those of OpenShift's control plane do.
func PrivilegedLabels() map[string]string {
	return map[string]string{"pod-security.kubernetes.io/enforce": "privileged"}
}
