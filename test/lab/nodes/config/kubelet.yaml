# Every period and timeout keeps its default, so that rollouts take as long as on a real node.
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
containerRuntimeEndpoint: unix://{{.Socket}}
staticPodPath: /etc/kubernetes/manifests
# The default would be created on the host.
volumePluginDir: /var/lib/kubelet/volume-plugins
authentication:
  x509:
    clientCAFile: {{.CA}}
authorization:
  mode: AlwaysAllow

# The node does not own the machine: it partitions nothing, and the host's swap or full disk is not its concern.
cgroupsPerQOS: false
enforceNodeAllocatable: []
failSwapOn: false
evictionHard:
  memory.available: 1Mi
imageGCHighThresholdPercent: 100

# A sandboxed root may lack CAP_SYS_RESOURCE and /dev/kmsg.
oomScoreAdj: 0
featureGates:
  KubeletInUserNamespace: true
  # Resizing reads the pod's cgroup, and without one the kubelet panics.
  InPlacePodVerticalScaling: false

# There is neither kube-proxy nor DNS.
makeIPTablesUtilChains: false
resolvConf: ""
