apiVersion: v1
kind: Config
clusters:
- name: lb-int
  cluster:
    certificate-authority: /etc/kubernetes/ca-bundle.crt
    server: https://api-int.one.example:6443
- name: loopback
  cluster:
    server: https://localhost:6443
    extensions:
    - name: tuning
      extension: {big: 9007199254740993, flag: true, list: [a, b]}
contexts:
- name: scheduler
  context:
    cluster: lb-int
    user: scheduler
current-context: scheduler
users:
- name: scheduler
  user:
    client-certificate: /etc/kubernetes/tls.crt
    client-key: /etc/kubernetes/tls.key
    as-groups: [one, two]
