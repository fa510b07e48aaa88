# The installer replaces REVISION on each node.
apiVersion: v1
kind: Pod
metadata:
  name: greeter
  namespace: greeter
  labels:
    revision: "REVISION"
spec:
  hostNetwork: true
  terminationGracePeriodSeconds: 1
  containers:
    - name: hello
      image: $IMAGE
      command: [bash, -c, "grep greeting /settings/settings.json || { echo 'Error: no greeting'; exit 1; }; sleep infinity"]
      terminationMessagePolicy: FallbackToLogsOnError
      volumeMounts:
        - {name: settings, mountPath: /settings}
  volumes:
    - name: settings
      hostPath:
        path: /etc/kubernetes/static-pod-resources/greeter-pod-REVISION/configmaps/settings
