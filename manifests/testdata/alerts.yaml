rule_files: [rules.yaml]
tests:
  - name: the scheduler is down
    interval: 1m
    input_series:
      - {series: 'up{job="scheduler",instance="a"}', values: 1x9 0x30}
      - {series: 'up{job="scheduler",instance="b"}', values: 0x40}
    promql_expr_test:
      - {expr: 'ALERTS{alertstate="firing"}', eval_time: 24m, exp_samples: []}
      - expr: 'ALERTS{alertstate="firing"}'
        eval_time: 26m
        exp_samples:
          - {labels: 'ALERTS{alertname="KubeSchedulerDown",alertstate="firing",namespace="openshift-kube-scheduler",severity="critical"}', value: 1}

  - name: a policy is set
    interval: 1m
    input_series:
      - {series: cluster_legacy_scheduler_policy, values: 0x9 1x70}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="SchedulerLegacyPolicySet",alertstate="firing"}', eval_time: 69m, exp_samples: []}
      - expr: 'ALERTS{alertname="SchedulerLegacyPolicySet",alertstate="firing"}'
        eval_time: 71m
        exp_samples:
          - {labels: 'ALERTS{alertname="SchedulerLegacyPolicySet",alertstate="firing",severity="warning"}', value: 1}

  - name: the token changes every hour for six hours, while four changes to the pod stay quiet
    interval: 1m
    input_series:
      - series: kube_scheduler_operator_revisions_total{namespace="ns",resource="secret/localhost-recovery-client-token"}
        values: 0x59 1x59 2x59 3x59 4x59 5x59 6x200
      - series: kube_scheduler_operator_revisions_total{namespace="ns",resource="configmap/kube-scheduler-pod"}
        values: 0x279 1 2 3 4x270
    alert_rule_test:
      - {alertname: KubeSchedulerRevisionChurn, eval_time: 4h50m, exp_alerts: []}
      - alertname: KubeSchedulerRevisionChurn
        eval_time: 5h30m
        exp_alerts:
          - exp_labels: {namespace: ns, resource: secret/localhost-recovery-client-token, severity: warning}
            exp_annotations:
              summary: One resource keeps restarting kube-scheduler.
              description: >-
                secret/localhost-recovery-client-token caused 5 revisions in six hours, and each restarts the scheduler
                on every control-plane node. `cluster-kube-scheduler-operator revisions` shows what changed. The runbook is
                docs/runbooks/KubeSchedulerRevisionChurn.md in the operator's source.
      - {alertname: KubeSchedulerRevisionChurn, eval_time: 8h5m, exp_alerts: []}

  - name: a typo is undone within five minutes, and a revision stays taken back
    interval: 1m
    input_series:
      - {series: 'kube_scheduler_operator_change_held_back{namespace="ns",outcome="rejected"}', values: 0x4 1x3 0x10 1x10}
      - {series: 'kube_scheduler_operator_change_held_back{namespace="ns",outcome="taken-back"}', values: 0x4 1x9 0x20}
    promql_expr_test:
      - {expr: 'ALERTS{alertname="KubeSchedulerChangeHeldBack",alertstate="firing"}', eval_time: 9m, exp_samples: []}
      - expr: 'ALERTS{alertname="KubeSchedulerChangeHeldBack",alertstate="firing"}'
        eval_time: 12m
        exp_samples:
          - {labels: 'ALERTS{alertname="KubeSchedulerChangeHeldBack",alertstate="firing",namespace="ns",outcome="taken-back",severity="warning"}', value: 1}
      - expr: 'ALERTS{alertname="KubeSchedulerChangeHeldBack",alertstate="firing"}'
        eval_time: 27m
        exp_samples:
          - {labels: 'ALERTS{alertname="KubeSchedulerChangeHeldBack",alertstate="firing",namespace="ns",outcome="rejected",severity="warning"}', value: 1}

  - name: a client certificate of ten hours is renewed only an hour after it has expired
    interval: 1m
    input_series:
      - {series: 'kube_scheduler_operator_client_certificate_not_before_seconds{namespace="ns"}', values: 0x659 39600x60}
      - {series: 'kube_scheduler_operator_client_certificate_not_after_seconds{namespace="ns"}', values: 36000x659 75600x60}
    alert_rule_test:
      - {alertname: KubeSchedulerClientCertificateExpiring, eval_time: 9h5m, exp_alerts: []}
      - alertname: KubeSchedulerClientCertificateExpiring
        eval_time: 9h30m
        exp_alerts:
          - exp_labels: {namespace: ns, severity: warning}
            exp_annotations:
              summary: kube-scheduler's client certificate is about to expire.
              description: >-
                The certificate should have been renewed, and expires in 30m 0s. Without it no pod is scheduled. The runbook is
                docs/runbooks/KubeSchedulerClientCertificateExpiring.md in the operator's source.
      - alertname: KubeSchedulerClientCertificateExpiring
        eval_time: 10h30m
        exp_alerts:
          - exp_labels: {namespace: ns, severity: warning}
            exp_annotations:
              summary: kube-scheduler's client certificate is about to expire.
              description: >-
                The certificate should have been renewed, and has expired. Without it no pod is scheduled. The runbook is
                docs/runbooks/KubeSchedulerClientCertificateExpiring.md in the operator's source.
      - {alertname: KubeSchedulerClientCertificateExpiring, eval_time: 11h2m, exp_alerts: []}
