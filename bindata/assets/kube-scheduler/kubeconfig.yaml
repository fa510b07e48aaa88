apiVersion: v1
kind: Config
clusters:
  - name: lb-int
    cluster:
      server: $LB_INT_URL
      certificate-authority: /etc/kubernetes/static-pod-resources/configmaps/serviceaccount-ca/ca-bundle.crt
users:
  - name: kube-scheduler
    user:
      client-certificate: /etc/kubernetes/static-pod-certs/secrets/kube-scheduler-client-cert-key/tls.crt
      client-key: /etc/kubernetes/static-pod-certs/secrets/kube-scheduler-client-cert-key/tls.key
contexts:
  - name: kube-scheduler
    context:
      cluster: lb-int
      user: kube-scheduler
current-context: kube-scheduler
