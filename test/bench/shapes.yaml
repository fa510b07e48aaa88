# A worker Node and a Deployment's pod, in the shape that they have on OpenShift. shapes.go adds what differs from one to the next.
# The pod passes the pod security level "restricted". It has no owner: without a real one it would be collected.
node:
  metadata:
    labels:
      bench: worker
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/os: linux
      node-role.kubernetes.io/worker: ""
      node.kubernetes.io/instance-type: m6i.4xlarge
      node.openshift.io/os_id: rhel
      topology.kubernetes.io/region: us-east-1
    annotations:
      cloud.network.openshift.io/egress-ipconfig: '[{"interface":"eni-0a1b2c3d4e5f60718","ifaddr":{"ipv4":"10.0.0.0/19"},"capacity":{"ipv4":29,"ipv6":30}}]'
      csi.volume.kubernetes.io/nodeid: '{"ebs.csi.aws.com":"i-0a1b2c3d4e5f60718"}'
      k8s.ovn.org/l3-gateway-config: '{"default":{"mode":"shared","bridge-id":"br-ex","mac-address":"0a:58:0a:00:00:01","ip-addresses":["10.0.0.1/19"],"next-hops":["10.0.0.1"],"node-port-enable":"true","vlan-id":"0"}}'
      k8s.ovn.org/node-chassis-id: 3f1c9a52-7d0e-4b6a-9c41-5e8f2d7b0a63
      k8s.ovn.org/node-subnets: '{"default":["10.128.0.0/23"]}'
      machine.openshift.io/machine: openshift-machine-api/cluster-x7k2p-worker-us-east-1a-9fq4d
      machineconfiguration.openshift.io/currentConfig: rendered-worker-5d41402abc4b2a76b9719d911017c592
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-5d41402abc4b2a76b9719d911017c592
      machineconfiguration.openshift.io/state: Done
      volumes.kubernetes.io/controller-managed-attach-detach: "true"
  spec:
    providerID: aws:///us-east-1a/i-0a1b2c3d4e5f60718
  status:
    capacity: {cpu: "16", memory: 64Gi, ephemeral-storage: 120Gi, hugepages-1Gi: "0", hugepages-2Mi: "0", pods: "250"}
    allocatable: {cpu: 15500m, memory: 62Gi, ephemeral-storage: 107Gi, hugepages-1Gi: "0", hugepages-2Mi: "0", pods: "250"}
    conditions:
    - {type: MemoryPressure, status: "False", reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available}
    - {type: DiskPressure, status: "False", reason: KubeletHasNoDiskPressure, message: kubelet has no disk pressure}
    - {type: PIDPressure, status: "False", reason: KubeletHasSufficientPID, message: kubelet has sufficient PID available}
    - {type: Ready, status: "True", reason: KubeletReady, message: kubelet is posting ready status}
    daemonEndpoints: {kubeletEndpoint: {Port: 10250}}
    nodeInfo:
      architecture: amd64
      bootID: 8c2e4f10-6b3d-4a97-b5e1-0d9f7a3c2b84
      containerRuntimeVersion: cri-o://1.34.1
      kernelVersion: 5.14.0-570.el9.x86_64
      kubeletVersion: v1.34.3
      machineID: ec2a1b2c3d4e5f60718293a4b5c6d7e8
      operatingSystem: linux
      osImage: Red Hat Enterprise Linux CoreOS
      systemUUID: ec2a1b2c-3d4e-5f60-7182-93a4b5c6d7e8
pod:
  metadata:
    labels:
      bench: worker
      app.kubernetes.io/part-of: shop
    annotations:
      k8s.ovn.org/pod-networks: '{"default":{"ip_addresses":["10.128.0.9/23"],"mac_address":"0a:58:0a:80:00:09","gateway_ips":["10.128.0.1"],"routes":[{"dest":"10.128.0.0/14","nextHop":"10.128.0.1"},{"dest":"172.30.0.0/16","nextHop":"10.128.0.1"},{"dest":"100.64.0.0/16","nextHop":"10.128.0.1"}],"role":"primary"}}'
      k8s.v1.cni.cncf.io/network-status: '[{"name":"ovn-kubernetes","interface":"eth0","ips":["10.128.0.9"],"mac":"0a:58:0a:80:00:09","default":true,"dns":{}}]'
      openshift.io/scc: restricted-v2
  spec:
    serviceAccountName: app
    imagePullSecrets: [{name: app-dockercfg-x7k2p}]
    securityContext:
      fsGroup: 1000680000
      seLinuxOptions: {level: "s0:c26,c15"}
      seccompProfile: {type: RuntimeDefault}
    containers:
    - name: app
      image: registry.example.com/shop/app:1.2.3
      args: ["--listen=:8080", --config=/etc/app/config.yaml]
      env:
      - {name: LOG_LEVEL, value: info}
      - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
      - {name: DATABASE_URL, valueFrom: {secretKeyRef: {name: database, key: url}}}
      ports: [{name: http, containerPort: 8080}]
      livenessProbe: {httpGet: {path: /healthz, port: http}}
      readinessProbe: {httpGet: {path: /readyz, port: http}}
      resources:
        requests: {cpu: 100m, memory: 128Mi}
        limits: {memory: 256Mi}
      securityContext:
        allowPrivilegeEscalation: false
        capabilities: {drop: [ALL]}
        runAsNonRoot: true
        runAsUser: 1000680000
      volumeMounts: [{name: config, mountPath: /etc/app}]
    volumes: [{name: config, configMap: {name: app}}]
  status:
    phase: Running
    qosClass: Burstable
    startTime: &started "2026-01-01T00:00:00Z"
    conditions:
    - {type: PodReadyToStartContainers, status: "True", lastTransitionTime: *started}
    - {type: Initialized, status: "True", lastTransitionTime: *started}
    - {type: Ready, status: "True", lastTransitionTime: *started}
    - {type: ContainersReady, status: "True", lastTransitionTime: *started}
    - {type: PodScheduled, status: "True", lastTransitionTime: *started}
    containerStatuses:
    - name: app
      image: registry.example.com/shop/app:1.2.3
      imageID: registry.example.com/shop/app@sha256:2c26b46b68ffc68ff99b453c1d30413413422d706483bfa0f98a5e886266e7ae
      ready: true
      started: true
      state: {running: {startedAt: *started}}
