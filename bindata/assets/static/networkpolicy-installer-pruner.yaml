apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: installer-pruner
  namespace: openshift-kube-scheduler
spec:
  podSelector:
    matchExpressions:
      - key: app
        operator: In
        values: [installer, pruner]
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector:
            matchLabels:
              kubernetes.io/metadata.name: openshift-dns
          podSelector:
            matchLabels:
              dns.operator.openshift.io/daemonset-dns: default
      ports:
        - protocol: TCP
          port: 5353
        - protocol: UDP
          port: 5353
    # The API server is on the host network, which no selector can name.
    - {}
