apiVersion: v1
kind: Service
metadata:
  name: scheduler
  namespace: openshift-kube-scheduler
  annotations:
    service.beta.openshift.io/serving-cert-secret-name: serving-cert
  labels:
    prometheus: kube-scheduler
spec:
  selector:
    scheduler: "true"
  ports:
    - name: https
      port: 443
      targetPort: 10259
