apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: system:openshift:sa-listing-configmaps
  namespace: openshift-kube-scheduler
rules:
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, create, update]
