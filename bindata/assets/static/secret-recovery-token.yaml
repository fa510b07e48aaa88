apiVersion: v1
kind: Secret
type: kubernetes.io/service-account-token
metadata:
  name: localhost-recovery-client-token
  namespace: openshift-kube-scheduler
  annotations:
    kubernetes.io/service-account.name: localhost-recovery-client
