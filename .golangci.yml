version: "2"

run:
  build-tags: [e2e, long, oc, gate, promtool, browser]

linters:
  default: standard
  enable: [depguard]
  settings:
    depguard:
      # The order of imports, from the bottom up; docs/development.md has the picture. Each rule names some
      # files, and which of this module's packages they may import. "$" leaves out the packages below a path.
      rules:
        internal:
          files: ["!$test", "**/internal/{mask,placeholder,yamltext}/*.go", "**/pkg/version/*.go"]
          deny: &module
            - pkg: github.com/openshift/cluster-kube-scheduler-operator
              desc: imports go down the layout only; see docs/development.md
        semantic:
          files: ["!$test", "**/pkg/semantic/**"]
          list-mode: lax
          deny: *module
          allow:
            - &internal github.com/openshift/cluster-kube-scheduler-operator/internal/
        revision:
          files: ["!$test", "**/pkg/staticpod/revision/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - &semantic github.com/openshift/cluster-kube-scheduler-operator/pkg/semantic
        staticpod:
          files: ["!$test", "**/pkg/staticpod/*.go"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - &revision github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revision$
        operatorclient-and-podwatch:
          files: ["!$test", "**/pkg/staticpod/{operatorclient,podwatch}/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - *revision
            - &staticpod github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod$
        judge:
          files: ["!$test", "**/pkg/staticpod/judge/**"]
          list-mode: lax
          deny: *module
          allow: [*revision, *staticpod]
        revisioncontroller:
          files: ["!$test", "**/pkg/staticpod/revisioncontroller/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - *revision
            - *staticpod
            - &operatorclient github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/operatorclient
            - github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/judge
        installer:
          files: ["!$test", "**/pkg/staticpod/installer/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - *revision
            - *staticpod
            - github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/podwatch
        rollout:
          files: ["!$test", "**/pkg/staticpod/rollout/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - *revision
            - *staticpod
            - *operatorclient
            - github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod/revisioncontroller
        all-of-staticpod:
          files: ["!$test", "**/pkg/staticpod/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - &all-staticpod github.com/openshift/cluster-kube-scheduler-operator/pkg/staticpod
        examples:
          files: ["!$test", "**/examples/*/*.go"]
          list-mode: lax
          deny: *module
          allow: [*semantic, *all-staticpod]
        scheduler:
          files: ["!$test", "**/pkg/scheduler/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - *all-staticpod
            - &scheduler github.com/openshift/cluster-kube-scheduler-operator/pkg/scheduler
            - &bindata github.com/openshift/cluster-kube-scheduler-operator/bindata
            - &version github.com/openshift/cluster-kube-scheduler-operator/pkg/version
        dump-and-guess:
          files: ["!$test", "**/pkg/inspect/{dump,guess}/**"]
          list-mode: lax
          deny: *module
          allow: [*internal, *semantic, *all-staticpod, *scheduler]
        evidence:
          files: ["!$test", "**/pkg/inspect/evidence/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - *all-staticpod
            - *scheduler
            - *version
            - &dump github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/dump
            - github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/guess
        outage:
          files: ["!$test", "**/pkg/inspect/outage/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *all-staticpod
            - &evidence github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/evidence
        history:
          files: ["!$test", "**/pkg/inspect/history/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - *all-staticpod
            - *scheduler
            - *dump
            - *evidence
            - &outage github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/outage
        all-of-inspect:
          files: ["!$test", "**/pkg/inspect/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - *all-staticpod
            - *scheduler
            - *version
            - *dump
            - *evidence
            - github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/guess
            - *outage
            - github.com/openshift/cluster-kube-scheduler-operator/pkg/inspect/plan/
        operator:
          files: ["!$test", "**/pkg/operator/**"]
          list-mode: lax
          deny: *module
          allow:
            - *internal
            - *semantic
            - *all-staticpod
            - *scheduler
            - *bindata
            - github.com/openshift/cluster-kube-scheduler-operator/pkg/operator
        plugin:
          files: ["!$test", "**/cmd/oc-scheduler/**", "**/pkg/cmd/{cli,diff,internal,kubeconfig,plan,revisions}/**"]
          deny:
            - pkg: github.com/openshift/cluster-kube-scheduler-operator/pkg/operator
              desc: oc-scheduler must stay small
        binary:
          files: ["!$test", "**/pkg/**", "**/cmd/{cluster-kube-scheduler-operator,oc-scheduler}/**"]
          deny:
            - pkg: github.com/openshift/cluster-kube-scheduler-operator/test
              desc: only tests may use it
            - pkg: github.com/mholt/archives
              desc: it links a parser for every format, and the binary runs as root

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
