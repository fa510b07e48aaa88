apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: default-deny-all
  namespace: openshift-kube-scheduler
spec:
  podSelector: {}
  policyTypes: [Ingress, Egress]
