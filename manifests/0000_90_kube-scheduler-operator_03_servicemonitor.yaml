apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: kube-scheduler-operator
  namespace: openshift-kube-scheduler-operator
  annotations:
    exclude.release.openshift.io/internal-openshift-hosted: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  jobLabel: app
  scrapeClass: tls-client-certificate-auth
  serviceDiscoveryRole: EndpointSlice
  namespaceSelector:
    matchNames: [openshift-kube-scheduler-operator]
  selector:
    matchLabels:
      app: openshift-kube-scheduler-operator
  endpoints:
    - port: https
      scheme: https
      interval: 30s
      tlsConfig:
        serverName: metrics.openshift-kube-scheduler-operator.svc
      metricRelabelings:
        - action: drop
          sourceLabels: [__name__]
          regex: etcd_(debugging|disk|request|server).*
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: kube-scheduler-operator
  namespace: openshift-kube-scheduler-operator
  annotations:
    exclude.release.openshift.io/internal-openshift-hosted: "true"
    include.release.openshift.io/self-managed-high-availability: "true"
    include.release.openshift.io/single-node-developer: "true"
spec:
  groups:
    - name: cluster-version
      rules:
        - alert: KubeSchedulerDown
          expr: absent(up{job="scheduler"} == 1)
          for: 15m
          labels:
            severity: critical
            namespace: openshift-kube-scheduler
          annotations:
            summary: No kube-scheduler can be reached.
            description: >-
              Prometheus has reached no kube-scheduler for 15 minutes. New pods may stay Pending. The runbook for this
              operator, down to restoring the last good manifest by hand, is docs/runbooks/KubeSchedulerDown.md in its source.
            runbook_url: https://github.com/openshift/runbooks/blob/master/alerts/cluster-kube-scheduler-operator/KubeSchedulerDown.md
    - name: scheduler-legacy-policy-deprecated
      rules:
        - alert: SchedulerLegacyPolicySet
          expr: cluster_legacy_scheduler_policy > 0
          for: 60m
          labels:
            severity: warning
          annotations:
            summary: The Scheduler names a policy, which kube-scheduler no longer reads.
            description: While spec.policy.name is set on the Scheduler, its configuration cannot change. Clear the field and use spec.profile.
    - name: scheduler-revisions
      rules:
        # The second clause ends the alert soon after the churn does.
        - alert: KubeSchedulerRevisionChurn
          expr: |
            round(sum by (namespace, resource) (increase(kube_scheduler_operator_revisions_total[6h]))) >= 5
            and
            sum by (namespace, resource) (increase(kube_scheduler_operator_revisions_total[2h])) > 0
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: One resource keeps restarting kube-scheduler.
            description: >-
              {{ $labels.resource }} caused {{ $value }} revisions in six hours, and each restarts the scheduler
              on every control-plane node. `cluster-kube-scheduler-operator revisions` shows what changed. The runbook is
              docs/runbooks/KubeSchedulerRevisionChurn.md in the operator's source.
        - alert: KubeSchedulerChangeHeldBack
          expr: max by (namespace, outcome) (kube_scheduler_operator_change_held_back) > 0
          for: 5m
          labels:
            severity: warning
          annotations:
            summary: kube-scheduler cannot run with a change, so the change is not in force.
            description: >-
              A change to kube-scheduler's settings has the outcome "{{ $labels.outcome }}". The previous scheduler still runs.
              `oc get clusteroperator kube-scheduler` shows the error and what to do. The runbook is
              docs/runbooks/KubeSchedulerChangeHeldBack.md in the operator's source.
    - name: scheduler-certificates
      rules:
        # The lifetime is a month, but a day on a new cluster. The certificate is renewed long before its last tenth.
        - alert: KubeSchedulerClientCertificateExpiring
          expr: |
            max by (namespace) (
              kube_scheduler_operator_client_certificate_not_after_seconds - time()
              <
              (kube_scheduler_operator_client_certificate_not_after_seconds - kube_scheduler_operator_client_certificate_not_before_seconds) / 10
            )
          for: 10m
          labels:
            severity: warning
          annotations:
            summary: kube-scheduler's client certificate is about to expire.
            description: >-
              The certificate should have been renewed, and
              {{ if gt $value 0.0 }}expires in {{ $value | humanizeDuration }}{{ else }}has expired{{ end }}.
              Without it no pod is scheduled. The runbook is
              docs/runbooks/KubeSchedulerClientCertificateExpiring.md in the operator's source.
