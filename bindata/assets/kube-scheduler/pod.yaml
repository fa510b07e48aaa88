# The operator fills in the $VARIABLES and appends the scheduler's other flags. The installer
# replaces REVISION on each node. Nothing here may hold a host name, address or proxy setting:
# tools that relocate a cluster would not update it.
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
  priority: 2000001000
  tolerations:
    - operator: Exists
  initContainers:
    # Only a listener holds the port: a socket in TIME-WAIT does not stop the scheduler's.
    # The termination message then tells the operator which kubeconfig this pod started with, unless
    # someone has put a credential into the file. The image need not have cat.
    - name: wait-for-host-port
      image: $IMAGE
      command: [/usr/bin/timeout, "30", /bin/bash, -c]
      args:
        - |
          until [ -z "$(ss --no-header --listening --tcp --numeric 'sport = :10259')" ]; do
            echo "Another process still listens on port 10259."
            sleep 1
          done
          kubeconfig=$(</etc/kubernetes/static-pod-resources/configmaps/scheduler-kubeconfig/kubeconfig)
          credential='key-data|PRIVATE KEY|(token|password|exec|auth-provider|extensions).? *:|[@?]'
          [[ $kubeconfig =~ $credential ]] || printf %s "$kubeconfig" >/dev/termination-log
          exit 0
      imagePullPolicy: IfNotPresent
      terminationMessagePolicy: FallbackToLogsOnError
      resources:
        requests:
          cpu: 15m
          memory: 50Mi
      volumeMounts:
        - name: resource-dir
          mountPath: /etc/kubernetes/static-pod-resources
          readOnly: true
  containers:
    # library-go takes the first container for the operand.
    - name: kube-scheduler
      image: $IMAGE
      command: [hyperkube, kube-scheduler]
      args:
        - --config=/etc/kubernetes/static-pod-resources/configmaps/config/config.yaml
        - --cert-dir=/var/run/kubernetes
        - --authentication-kubeconfig=/etc/kubernetes/static-pod-resources/configmaps/scheduler-kubeconfig/kubeconfig
        - --authorization-kubeconfig=/etc/kubernetes/static-pod-resources/configmaps/scheduler-kubeconfig/kubeconfig
      ports:
        - containerPort: 10259
      # No startup probe: a fast one repeats its failure event more often than OpenShift's CI allows,
      # and a slow one holds back readiness. This delay gives a slow start its time instead.
      livenessProbe:
        httpGet:
          scheme: HTTPS
          port: 10259
          path: healthz
        initialDelaySeconds: 180
        timeoutSeconds: 10
      # healthz passes on a scheduler that cannot reach the API server; readyz does not. Each failure is
      # an event, of which OpenShift's CI allows 20 in five minutes. The installer prompts the first probes.
      readinessProbe:
        httpGet:
          scheme: HTTPS
          port: 10259
          path: readyz
        periodSeconds: 30
        timeoutSeconds: 10
      imagePullPolicy: IfNotPresent
      terminationMessagePolicy: FallbackToLogsOnError
      resources:
        requests:
          cpu: 15m
          memory: 50Mi
      securityContext:
        readOnlyRootFilesystem: true
      volumeMounts:
        - name: tmp
          mountPath: /tmp
        - name: resource-dir
          mountPath: /etc/kubernetes/static-pod-resources
        - name: cert-dir
          mountPath: /etc/kubernetes/static-pod-certs
        - name: var-run-kubernetes
          mountPath: /var/run/kubernetes
    - name: kube-scheduler-cert-syncer
      image: $OPERATOR_IMAGE
      command: [cluster-kube-scheduler-operator, cert-syncer]
      args:
        - --kubeconfig=/etc/kubernetes/static-pod-resources/configmaps/kube-scheduler-cert-syncer-kubeconfig/kubeconfig
        - --namespace=$(POD_NAMESPACE)
        - --destination-dir=/etc/kubernetes/static-pod-certs
        - --revision=REVISION
      env:
        - name: POD_NAME
          valueFrom:
            fieldRef:
              fieldPath: metadata.name
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
      imagePullPolicy: IfNotPresent
      terminationMessagePolicy: FallbackToLogsOnError
      resources:
        requests:
          cpu: 5m
          memory: 50Mi
      securityContext:
        readOnlyRootFilesystem: true
      volumeMounts:
        - name: tmp
          mountPath: /tmp
        - name: resource-dir
          mountPath: /etc/kubernetes/static-pod-resources
        - name: cert-dir
          mountPath: /etc/kubernetes/static-pod-certs
    - name: kube-scheduler-recovery-controller
      image: $OPERATOR_IMAGE
      command: [cluster-kube-scheduler-operator, cert-recovery-controller]
      args:
        - --kubeconfig=/etc/kubernetes/static-pod-resources/configmaps/kube-scheduler-cert-syncer-kubeconfig/kubeconfig
        - --namespace=$(POD_NAMESPACE)
        - --listen=0.0.0.0:11443
        - -v=2
      env:
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        # Makes every upgrade roll the pod, and shows which release a node runs.
        - name: OPERATOR_IMAGE_VERSION
          value: $OPERATOR_IMAGE_VERSION
      imagePullPolicy: IfNotPresent
      terminationMessagePolicy: FallbackToLogsOnError
      resources:
        requests:
          cpu: 5m
          memory: 50Mi
      securityContext:
        readOnlyRootFilesystem: true
      volumeMounts:
        - name: tmp
          mountPath: /tmp
        - name: resource-dir
          mountPath: /etc/kubernetes/static-pod-resources
        - name: cert-dir
          mountPath: /etc/kubernetes/static-pod-certs
  volumes:
    - name: tmp
      emptyDir: {}
    - name: resource-dir
      hostPath:
        path: /etc/kubernetes/static-pod-resources/kube-scheduler-pod-REVISION
    - name: cert-dir
      hostPath:
        path: /etc/kubernetes/static-pod-resources/kube-scheduler-certs
    - name: var-run-kubernetes
      emptyDir: {}
