# The sidecars use the node's own API server and a token, so they work while the load balancer
# or the scheduler's client certificate does not. They must not trust the token's ca.crt: a change to
# that makes no revision, so its copy goes stale.
apiVersion: v1
kind: Config
clusters:
  - name: loopback
    cluster:
      server: https://localhost:6443
      tls-server-name: localhost-recovery
      certificate-authority: /etc/kubernetes/static-pod-resources/configmaps/serviceaccount-ca/ca-bundle.crt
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
