apiVersion: v1
kind: Pod
metadata:
  name: openshift-kube-scheduler
  namespace: openshift-kube-scheduler
  annotations:
    kubectl.kubernetes.io/default-container: kube-scheduler
    target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
  labels:
    app: openshift-kube-scheduler
    revision: "REVISION"
    scheduler: "true"
spec:
  hostNetwork: true
  priorityClassName: system-node-critical
  terminationGracePeriodSeconds: 30
  initContainers:
  - name: wait-for-host-port
    image: registry.example/release/hyperkube:1
    command: [/usr/bin/timeout, "30", /bin/bash, -c]
    args:
    - |
      echo -n "Waiting for port :10259 to be released."
      while [ -n "$(ss -Htln '( sport = 10259 )')" ]; do
        echo -n "."
        sleep 1
      done
  containers:
  - name: kube-scheduler
    image: registry.example/release/hyperkube:1
    command: [hyperkube, kube-scheduler]
    args:
    - --config=/etc/kubernetes/static-pod-resources/configmaps/config/config.yaml
    - --cert-dir=/var/run/kubernetes
    - --authentication-kubeconfig=/etc/kubernetes/static-pod-resources/configmaps/scheduler-kubeconfig/kubeconfig
    - --authorization-kubeconfig=/etc/kubernetes/static-pod-resources/configmaps/scheduler-kubeconfig/kubeconfig
    - --feature-gates=AdminNetworkPolicy=true,BuildCSIVolumes=true,GatewayAPI=false,KMSv1=true,NodeSwap=false
    - -v=2
    - --tls-min-version=VersionTLS12
    env:
    - {name: FIRST, value: one}
    - {name: SECOND, value: two}
    ports:
    - containerPort: 10259
    resources:
      requests:
        cpu: 1000m
        memory: 1Gi
    livenessProbe:
      httpGet: {path: healthz, port: 10259, scheme: HTTPS}
      timeoutSeconds: 10
    readinessProbe:
      httpGet: {path: readyz, port: 10259, scheme: HTTPS}
      timeoutSeconds: 10
    securityContext:
      runAsUser: 0
  - name: cert-syncer
    image: registry.example/release/operator@sha256:0f1e2d3c4b5a69788796a5b4c3d2e1f00f1e2d3c4b5a69788796a5b4c3de1234
    imagePullPolicy: IfNotPresent
    terminationMessagePolicy: FallbackToLogsOnError
    command: [cluster-kube-scheduler-operator, cert-syncer]
    args:
    - --kubeconfig=/etc/kubernetes/static-pod-resources/configmaps/kube-scheduler-cert-syncer-kubeconfig/kubeconfig
    - --namespace=$(POD_NAMESPACE)
    - --destination-dir=/etc/kubernetes/static-pod-certs
    env:
    - name: POD_NAME
      valueFrom:
        fieldRef:
          fieldPath: metadata.name
    - name: POD_NAMESPACE
      valueFrom:
        fieldRef:
          fieldPath: metadata.namespace
    resources:
      requests:
        cpu: 5m
        memory: 50Mi
    securityContext:
      readOnlyRootFilesystem: true
    volumeMounts:
    - mountPath: /etc/kubernetes/static-pod-resources
      name: resource-dir
    - mountPath: /tmp
      name: tmp
  - name: recovery
    image: registry.example/release/operator@sha256:0f1e2d3c4b5a69788796a5b4c3d2e1f00f1e2d3c4b5a69788796a5b4c3de1234
    imagePullPolicy: IfNotPresent
    terminationMessagePolicy: FallbackToLogsOnError
    command: [cluster-kube-scheduler-operator, cert-recovery-controller]
    args:
    - --kubeconfig=/etc/kubernetes/static-pod-resources/configmaps/kube-scheduler-cert-syncer-kubeconfig/kubeconfig
    - --namespace=$(POD_NAMESPACE)
    - --destination-dir=/etc/kubernetes/static-pod-certs
    env:
    - name: POD_NAME
      valueFrom:
        fieldRef:
          fieldPath: metadata.name
    - name: POD_NAMESPACE
      valueFrom:
        fieldRef:
          fieldPath: metadata.namespace
    resources:
      requests:
        cpu: 5m
        memory: 50Mi
    securityContext:
      readOnlyRootFilesystem: true
    volumeMounts:
    - mountPath: /etc/kubernetes/static-pod-resources
      name: resource-dir
    - mountPath: /tmp
      name: tmp
  - name: monitor
    image: registry.example/release/operator@sha256:0f1e2d3c4b5a69788796a5b4c3d2e1f00f1e2d3c4b5a69788796a5b4c3de1234
    imagePullPolicy: IfNotPresent
    terminationMessagePolicy: FallbackToLogsOnError
    command: [cluster-kube-scheduler-operator, startup-monitor]
    args:
    - --kubeconfig=/etc/kubernetes/static-pod-resources/configmaps/kube-scheduler-cert-syncer-kubeconfig/kubeconfig
    - --namespace=$(POD_NAMESPACE)
    - --destination-dir=/etc/kubernetes/static-pod-certs
    env:
    - name: POD_NAME
      valueFrom:
        fieldRef:
          fieldPath: metadata.name
    - name: POD_NAMESPACE
      valueFrom:
        fieldRef:
          fieldPath: metadata.namespace
    resources:
      requests:
        cpu: 5m
        memory: 50Mi
    securityContext:
      readOnlyRootFilesystem: true
    volumeMounts:
    - mountPath: /etc/kubernetes/static-pod-resources
      name: resource-dir
    - mountPath: /tmp
      name: tmp
  tolerations:
  - operator: Exists
  volumes:
  - name: resource-dir
    hostPath:
      path: /etc/kubernetes/static-pod-resources/kube-scheduler-pod-REVISION
  - name: tmp
    emptyDir: {}
