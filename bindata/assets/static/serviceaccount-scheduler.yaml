apiVersion: v1
kind: ServiceAccount
metadata:
  name: openshift-kube-scheduler-sa
  namespace: openshift-kube-scheduler
