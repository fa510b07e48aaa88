# What the installer and the other operators provide on OpenShift. A Go template; see seedValues.
apiVersion: v1
kind: Namespace
metadata:
  name: default
  labels: {pod-security.kubernetes.io/enforce: privileged}
---
apiVersion: v1
kind: Namespace
metadata:
  name: kube-system
  labels: {pod-security.kubernetes.io/enforce: privileged}
---
apiVersion: v1
kind: Namespace
metadata: {name: openshift-config}
---
apiVersion: v1
kind: Namespace
metadata: {name: openshift-config-managed}
---
apiVersion: v1
kind: Namespace
metadata: {name: openshift-kube-scheduler}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: kube-apiserver-server-ca, namespace: openshift-config-managed}
data:
  ca-bundle.crt: {{printf "%q" .ServerCA}}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: default-ingress-cert, namespace: openshift-config-managed}
data:
  ca-bundle.crt: {{printf "%q" .IngressCA}}
---
apiVersion: v1
kind: Secret
metadata: {name: kube-scheduler-client-cert-key, namespace: openshift-config-managed}
type: kubernetes.io/tls
data:
  tls.crt: {{base64 .ClientCert}}
  tls.key: {{base64 .ClientKey}}
---
apiVersion: v1
kind: Secret
metadata: {name: serving-cert, namespace: openshift-kube-scheduler}
type: kubernetes.io/tls
data:
  tls.crt: {{base64 .ServingCert}}
  tls.key: {{base64 .ServingKey}}
---
apiVersion: config.openshift.io/v1
kind: Infrastructure
metadata: {name: cluster}
spec: {}
status:
  apiServerInternalURI: {{.URL}}
  controlPlaneTopology: {{.Topology}}
---
apiVersion: config.openshift.io/v1
kind: Scheduler
metadata: {name: cluster}
spec: {}
---
apiVersion: config.openshift.io/v1
kind: APIServer
metadata: {name: cluster}
spec: {}
---
apiVersion: config.openshift.io/v1
kind: FeatureGate
metadata: {name: cluster}
spec: {}
status:
  featureGates:
  # Only gates that upstream's kube-scheduler knows. OpenShift's takes any.
  - version: {{.Release}}
    enabled: [{name: SchedulerQueueingHints}, {name: WatchListClient}]
---
apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata: {name: version}
spec: {clusterID: 0c5d1ab0-6f1e-4c57-8a34-1ab000000001}
status:
  desired: {version: {{.Release}}, image: "localhost/release:lab"}
  availableUpdates: []
  observedGeneration: 1
  versionHash: lab
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata: {name: openshift-user-critical}
value: 1000000000
