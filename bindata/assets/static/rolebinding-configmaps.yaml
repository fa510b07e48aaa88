apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: system:openshift:sa-listing-configmaps
  namespace: openshift-kube-scheduler
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: system:openshift:sa-listing-configmaps
subjects:
  - apiGroup: rbac.authorization.k8s.io
    kind: User
    name: system:kube-scheduler
