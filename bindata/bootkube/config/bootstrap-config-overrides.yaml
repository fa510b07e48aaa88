# Merged over the operator's configuration, before any --config-override-files.
apiVersion: kubescheduler.config.k8s.io/v1
kind: KubeSchedulerConfiguration
