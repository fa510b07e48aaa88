apiVersion: config.openshift.io/v1
kind: ClusterOperator
metadata:
  name: kube-scheduler
  annotations:
    exclude.release.openshift.io/internal-openshift-hosted: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec: {}
status:
  versions:
    - name: raw-internal
      version: 0.0.1-snapshot
    - name: operator
      version: 0.0.1-snapshot
    - name: kube-scheduler
      version: 0.0.1-snapshot-kubernetes
  relatedObjects:
    - group: operator.openshift.io
      resource: kubeschedulers
      name: cluster
    - group: config.openshift.io
      resource: schedulers
      name: ""
    - group: ""
      resource: namespaces
      name: openshift-config
    - group: ""
      resource: namespaces
      name: openshift-config-managed
    - group: ""
      resource: namespaces
      name: openshift-kube-scheduler
    - group: ""
      resource: namespaces
      name: openshift-kube-scheduler-operator
    - group: controlplane.operator.openshift.io
      resource: podnetworkconnectivitychecks
      namespace: openshift-kube-scheduler
      name: ""
    - group: rbac.authorization.k8s.io
      resource: clusterrolebindings
      name: system:openshift:operator:cluster-kube-scheduler-operator
