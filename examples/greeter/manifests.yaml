# Apply this twice: the Greeter can be created only once its CRD is served.
apiVersion: v1
kind: Namespace
metadata:
  name: greeter
  labels:
    # The installer, and the operand's mirror pod, mount folders of the node.
    pod-security.kubernetes.io/enforce: privileged
---
apiVersion: v1
kind: ConfigMap
metadata: {name: settings, namespace: greeter}
data:
  settings.json: '{"greeting":"hello","to":"world"}'
---
# A real operator generates this from library-go's StaticPodOperatorSpec and StaticPodOperatorStatus.
# Several controllers apply the two lists, so those need their keys.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: greeters.example.test
spec:
  group: example.test
  names: {kind: Greeter, plural: greeters}
  scope: Cluster
  versions:
    - name: v1
      served: true
      storage: true
      subresources: {status: {}}
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec: {type: object, x-kubernetes-preserve-unknown-fields: true}
            status:
              type: object
              x-kubernetes-preserve-unknown-fields: true
              properties:
                conditions:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [type]
                  items: {type: object, x-kubernetes-preserve-unknown-fields: true, required: [type], properties: {type: {type: string}}}
                nodeStatuses:
                  type: array
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys: [nodeName]
                  items: {type: object, x-kubernetes-preserve-unknown-fields: true, required: [nodeName], properties: {nodeName: {type: string}}}
---
apiVersion: example.test/v1
kind: Greeter
metadata:
  name: cluster
spec:
  managementState: Managed
