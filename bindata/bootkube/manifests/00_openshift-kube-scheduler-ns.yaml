apiVersion: v1
kind: Namespace
metadata:
  name: openshift-kube-scheduler
  annotations:
    openshift.io/node-selector: ""
    workload.openshift.io/allowed: management
  labels:
    openshift.io/run-level: "0"
