apiVersion: apps/v1
kind: Deployment
metadata:
  name: openshift-kube-scheduler-operator
  namespace: openshift-kube-scheduler-operator
  annotations:
    exclude.release.openshift.io/internal-openshift-hosted: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
  labels:
    app: openshift-kube-scheduler-operator
spec:
  replicas: 1
  selector:
    matchLabels:
      app: openshift-kube-scheduler-operator
  template:
    metadata:
      annotations:
        target.workload.openshift.io/management: '{"effect": "PreferredDuringScheduling"}'
      labels:
        app: openshift-kube-scheduler-operator
    spec:
      serviceAccountName: openshift-kube-scheduler-operator
      priorityClassName: system-cluster-critical
      nodeSelector:
        node-role.kubernetes.io/master: ""
      tolerations:
        - key: node-role.kubernetes.io/master
          operator: Exists
          effect: NoSchedule
        - key: node-role.kubernetes.io/control-plane
          operator: Exists
          effect: NoExecute
        - key: node.kubernetes.io/unreachable
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 120
        - key: node.kubernetes.io/not-ready
          operator: Exists
          effect: NoExecute
          tolerationSeconds: 120
      hostUsers: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: kube-scheduler-operator-container
          image: docker.io/openshift/origin-cluster-kube-scheduler-operator:v4.0
          imagePullPolicy: IfNotPresent
          command: [cluster-kube-scheduler-operator, operator]
          args:
            - --config=/var/run/configmaps/config/config.yaml
            - --terminate-on-files=/var/run/configmaps/config/config.yaml
          env:
            - name: IMAGE
              value: quay.io/openshift/origin-hyperkube:v4.0
            - name: OPERATOR_IMAGE
              value: docker.io/openshift/origin-cluster-kube-scheduler-operator:v4.0
            - name: OPERATOR_IMAGE_VERSION
              value: 0.0.1-snapshot
            - name: OPERAND_IMAGE_VERSION
              value: 0.0.1-snapshot-kubernetes
            - name: POD_NAME
              valueFrom:
                fieldRef:
                  fieldPath: metadata.name
          resources:
            requests:
              cpu: 10m
              memory: 50Mi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          terminationMessagePolicy: FallbackToLogsOnError
          volumeMounts:
            - name: tmp
              mountPath: /tmp
            - name: config
              mountPath: /var/run/configmaps/config
            - name: serving-cert
              mountPath: /var/run/secrets/serving-cert
      volumes:
        - name: tmp
          emptyDir: {}
        - name: config
          configMap:
            name: openshift-kube-scheduler-operator-config
        - name: serving-cert
          secret:
            secretName: kube-scheduler-operator-serving-cert
            optional: true
