# The sidecars use the node's own API server and a token, so they work while the load balancer
# or the scheduler's client certificate does not.
apiVersion: v1
kind: Config
clusters:
  - name: loopback
    cluster:
      server: https://localhost:6443
      tls-server-name: localhost-recovery
      certificate-authority: /etc/kubernetes/static-pod-resources/secrets/localhost-recovery-client-token/ca.crt
users:
  - name: kube-scheduler
    user:
      tokenFile: /etc/kubernetes/static-pod-resources/secrets/localhost-recovery-client-token/token
contexts:
  - name: kube-scheduler
    context:
      cluster: loopback
      user: kube-scheduler
current-context: kube-scheduler
