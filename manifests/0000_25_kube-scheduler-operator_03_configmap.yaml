apiVersion: v1
kind: ConfigMap
metadata:
  name: openshift-kube-scheduler-operator-config
  namespace: openshift-kube-scheduler-operator
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    config.openshift.io/inject-tls: "true"
data:
  config.yaml: |
    apiVersion: operator.openshift.io/v1alpha1
    kind: GenericOperatorConfig
