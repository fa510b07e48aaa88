apiVersion: v1
kind: Service
metadata:
  name: metrics
  namespace: openshift-kube-scheduler-operator
  annotations:
    exclude.release.openshift.io/internal-openshift-hosted: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
    service.beta.openshift.io/serving-cert-secret-name: kube-scheduler-operator-serving-cert
  labels:
    app: openshift-kube-scheduler-operator
spec:
  selector:
    app: openshift-kube-scheduler-operator
  ports:
    - name: https
      port: 443
      targetPort: 8443
