# Schedules pods until the operator has installed the real scheduler. Like the stock operator's, it
# loads no configuration file and takes the default Lease in kube-system.
apiVersion: v1
kind: Pod
metadata:
  name: bootstrap-kube-scheduler
  namespace: kube-system
  annotations:
    openshift.io/run-level: "0"
    target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
  labels:
    openshift.io/component: scheduler
    openshift.io/control-plane: "true"
spec:
  hostNetwork: true
  containers:
    - name: kube-scheduler
      image: {{ printf "%q" .Image }}
      imagePullPolicy: {{ printf "%q" .ImagePullPolicy }}
      command: [hyperkube, kube-scheduler]
      args:
        - --kubeconfig=/etc/kubernetes/secrets/kubeconfig
        - --leader-elect=true
        - --cert-dir=/var/run/kubernetes
        - --authentication-kubeconfig=/etc/kubernetes/secrets/kubeconfig
        - --authorization-kubeconfig=/etc/kubernetes/secrets/kubeconfig
        - --v=2
      resources:
        requests:
          cpu: 15m
          memory: 50Mi
      volumeMounts:
        - name: secrets
          mountPath: /etc/kubernetes/secrets
          readOnly: true
        - name: logs
          mountPath: /var/log/bootstrap-control-plane
        - name: var-run-kubernetes
          mountPath: /var/run/kubernetes
  volumes:
    - name: secrets
      hostPath:
        path: {{ printf "%q" .SecretsHostPath }}
    - name: logs
      hostPath:
        path: /var/log/bootstrap-control-plane
    - name: var-run-kubernetes
      emptyDir: {}
