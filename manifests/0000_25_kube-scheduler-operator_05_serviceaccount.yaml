apiVersion: v1
kind: ServiceAccount
metadata:
  name: openshift-kube-scheduler-operator
  namespace: openshift-kube-scheduler-operator
  annotations:
    include.release.openshift.io/hypershift: "true"
    include.release.openshift.io/ibm-cloud-managed: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
  labels:
    app: openshift-kube-scheduler-operator
