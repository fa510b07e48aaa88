apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
clientConnection:
  kubeconfig: /etc/kubernetes/static-pod-resources/configmaps/scheduler-kubeconfig/kubeconfig
leaderElection:
  leaderElect: true
  leaseDuration: 137s
  renewDeadline: 107s
  retryPeriod: 26s
  resourceLock: leases
  resourceNamespace: openshift-kube-scheduler
enableProfiling: false
enableContentionProfiling: false
