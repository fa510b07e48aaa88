apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
clientConnection:
  kubeconfig: /etc/kubernetes/static-pod-resources/configmaps/scheduler-kubeconfig/kubeconfig
leaderElection:
  leaderElect: true
  leaseDuration: 137s
  renewDeadline: 107s
  resourceLock: leases
  resourceNamespace: openshift-kube-scheduler
  retryPeriod: 26s
podMaxBackoffSeconds: 9007199254740993
profiles:
- schedulerName: default-scheduler
  plugins:
    score:
      disabled:
      - name: NodeResourcesBalancedAllocation
      enabled:
      - {name: NodeResourcesFit, weight: 5}
      - {name: ImageLocality, weight: 2}
  pluginConfig:
  - name: NodeResourcesFit
    args:
      scoringStrategy:
        type: MostAllocated
  - name: DynamicResources
    args:
      filterTimeout: 60s
  - name: OutOfTree
    args: {count: 1, enabled: true, zones: [a, b]}
