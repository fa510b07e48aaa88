all: build
.PHONY: all

# build-machinery-go uses pipefail.
SHELL := bash

# Every go command, those that the tests and the linter run included, gets the same flags and so
# shares one build cache. With -trimpath, another clone shares it too.
override GOFLAGS := $(sort $(shell go env GOFLAGS) -mod=vendor -trimpath -buildvcs=false)
export GOFLAGS
GO_BUILD_FLAGS :=
GO_BUILD_PACKAGES := ./cmd/cluster-kube-scheduler-operator

# The commit's date, not the clock's: an unchanged tree is not linked again.
BUILD_DATE ?= $(shell TZ=UTC git log -1 --date=format-local:%Y-%m-%dT%H:%M:%SZ --format=%cd 2>/dev/null)
SOURCE_GIT_TAG ?= $(shell git describe --long --tags --abbrev=7 --match 'v[0-9]*' 2>/dev/null || echo 'v0.0.0-$(or $(SOURCE_GIT_COMMIT),unknown)')
version_part = $(word $(1),$(subst ., ,$(patsubst v%,%,$(OS_GIT_VERSION))))
GO_LD_FLAGS = -ldflags "$(addprefix -X $(GO_PACKAGE)/pkg/version., \
	versionFromGit=$(OS_GIT_VERSION) majorFromGit=$(call version_part,1) minorFromGit=$(call version_part,2) \
	commitFromGit=$(SOURCE_GIT_COMMIT) gitTreeState=$(SOURCE_GIT_TREE_STATE) buildDate=$(BUILD_DATE)) $(GO_LD_EXTRAFLAGS)"

include $(addprefix vendor/github.com/openshift/build-machinery-go/make/targets/golang/, build.mk verify-update.mk)

NODES ?= 1
# More flags for go test, such as TESTFLAGS='-run Respelling -v'.
TESTFLAGS ?=
E2E_TAGS ?= e2e
OC_TAGS ?= oc
E2E_PACKAGES ?= ./test/e2e
E2E_TIMEOUT ?= 60m
# Where test-e2e-preferred-host writes its JUnit report, if anywhere.
JUNITFILE ?=

OPERATOR := cluster-kube-scheduler-operator
EXTENSION := _output/bin/$(OPERATOR)-tests-ext
PLUGIN := _output/dist/oc-scheduler
LAB := _output/bin/lab
STAGE := _output/stage
export LAB_OPERATOR_BINARY ?= $(CURDIR)/$(OPERATOR)
export LAB_PLUGIN_BINARY ?= $(CURDIR)/$(PLUGIN)
export LAB_TEST_OPERATOR_BINARY ?= $(CURDIR)/_output/bin/test-operator

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  %-17s %s\n", $$1, $$2 }' Makefile

build: announce-build ## Build the operator
.SILENT: build
announce-build:
	@echo 'Building $(OPERATOR) (minutes the first time, then seconds)' >&2

# It runs outside the image, so it is linked statically. It is not under cmd/, which go install takes.
# Without GO_COMPLIANCE_POLICY, the wrapper around go in Red Hat's builder may turn cgo back on.
extension: ## Build the tests extension, which OpenShift's CI takes out of the image
	@echo 'Building $(notdir $(EXTENSION))' >&2
	@CGO_ENABLED=0 GO_COMPLIANCE_POLICY=exempt_all $(GO) build -ldflags "-s -w $(addprefix -X github.com/openshift-eng/openshift-tests-extension/pkg/version., \
		CommitFromGit=$(SOURCE_GIT_COMMIT) GitTreeState=$(SOURCE_GIT_TREE_STATE) BuildDate=$(BUILD_DATE))" -o $(EXTENSION) ./test/extension

# The image, the archive and the lab's image all hold this one tree.
stage: build extension ## Lay out the image's files in _output/stage
	@$(RM) -r $(STAGE)
	@umask 022 && mkdir -p $(addprefix $(STAGE)/,usr/bin usr/share/bootkube manifests) \
		&& cp $(OPERATOR) $(STAGE)/usr/bin/ \
		&& gzip -nc $(EXTENSION) >$(STAGE)/usr/bin/$(notdir $(EXTENSION)).gz \
		&& cp manifests/*.yaml manifests/image-references $(STAGE)/manifests/ \
		&& cp -R bindata/bootkube $(STAGE)/usr/share/bootkube/manifests
	@chmod -R a+rX $(STAGE)

dist: stage plugin ## Pack that tree into an archive in _output/dist, beside the plugins
	@mkdir -p _output/dist
	tar -C $(STAGE) --owner=0 --group=0 -czf _output/dist/$(OPERATOR)-$(OS_GIT_VERSION)-$(shell $(GO) env GOOS)-$(shell $(GO) env GOARCH).tar.gz manifests usr

# It runs on machines that we know nothing of, so it is linked statically, and without symbols.
plugin plugins: GO_LD_EXTRAFLAGS += -s -w
BUILD_PLUGIN = CGO_ENABLED=0 $(GO) build $(GO_LD_FLAGS)
plugin: ## Build the commands for people, as oc-scheduler and kubectl-scheduler in _output/dist
	@echo 'Building $(notdir $(PLUGIN))' >&2
	@$(BUILD_PLUGIN) -o $(PLUGIN) ./cmd/oc-scheduler && ln -f $(PLUGIN) _output/dist/kubectl-scheduler
	@echo 'To get `oc scheduler`, copy $(PLUGIN) to a folder on your PATH. kubectl-scheduler is for kubectl.'

PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
plugins: ## Build oc-scheduler for each of PLATFORMS, in _output/dist/OS-ARCH
	@for platform in $(PLATFORMS); do \
		echo "Building $(notdir $(PLUGIN)) for $$platform" >&2; \
		GOOS=$${platform%/*} GOARCH=$${platform#*/} $(BUILD_PLUGIN) -o _output/dist/$${platform/\//-}/ ./cmd/oc-scheduler || exit 1; \
	done

demo: tools build ## Watch the real operator on a real API server, and leave dumps in _output/demo; needs no root
	@$(GO) run ./test/demo _output/demo

# The operator with waits that a test can set. It must have the same version as the real one.
test-operator:
	@$(GO) build $(GO_LD_FLAGS) -o _output/bin/test-operator ./test/lab/cmd/test-operator

# These need an API server, and spend much of their time waiting.
SERVER_PACKAGES := ./test/controlplane ./pkg/staticpod/installer ./pkg/scheduler/trial

# Less garbage collection makes the linker and the tests quicker. make lint runs all of go vet.
GO_TEST := GOGC=400 $(GO) test -vet=off

# -count=1, because go test cannot see that a result depends on the operator's binary. The packages that
# wait start first, and the others take turns in the fourth slot.
test: tools build test-operator ## Run the unit tests and the main control-plane tests; needs no root
	$(GO_TEST) -count=1 -p 4 -parallel 5 -timeout 25m -skip ^TestDeep $(SERVER_PACKAGES) ./... $(TESTFLAGS)

test-deep: tools build test-operator ## Run the other control-plane tests, and the random walks; needs no root
	$(GO_TEST) -count=1 -parallel 4 -timeout 25m -run ^TestDeep ./test/controlplane ./test/safety $(TESTFLAGS)

# Linking is most of the time here, and cgo and debug information would nearly double it. The tests of the controllers
# and of the e2e harness are left to make test, except in OpenShift's CI, which does not run that.
UNIT_PACKAGES = ./cmd/... ./internal/... ./manifests ./pkg/cmd/... ./pkg/inspect/... ./pkg/scheduler/... ./pkg/semantic/... \
	./pkg/staticpod ./pkg/staticpod/revision ./test/safety ./test/source $(if $(OPENSHIFT_CI),./pkg/operator/... ./pkg/staticpod/... ./test/e2e/retry ./test/extension)
test-unit: export CGO_ENABLED ?= 0
test-unit: ## Run the tests of rendering, the rules, the decision and the commands; needs only Go
	$(GO_TEST) -gcflags=all=-dwarf=false -skip ^TestDeep $(filter-out $(SERVER_PACKAGES:./%=$(GO_PACKAGE)/%),$(shell $(GO) list -find $(UNIT_PACKAGES))) $(TESTFLAGS)

test-oc: tools-nodes tools-oc tools-gate build plugin test-operator ## Check plan and the docs' examples with the real oc and kube-scheduler; needs no root
	PATH="$(CURDIR)/_output/tools/bin:$$PATH" $(GO_TEST) -count=1 -parallel 4 -tags '$(OC_TAGS)' -timeout 30m -run ^TestWithOc ./test/controlplane $(TESTFLAGS)

test-gate: tools-oc tools-gate ## Check plan --base on git repositories, with the real oc and helm; needs git
	PATH="$(CURDIR)/_output/tools/bin:$$PATH" $(GO_TEST) -count=1 -tags gate -run ^TestGate ./pkg/cmd/plan $(TESTFLAGS)

test-page: ## Open the page of revisions -o html in a browser; needs Chromium
	$(GO) test -count=1 -vet=off -tags browser -run ^TestInABrowser ./pkg/cmd/revisions/page $(TESTFLAGS)

test-alerts: ## Test the alerting rules; needs promtool
	$(GO) test -count=1 -tags promtool ./manifests $(TESTFLAGS)

lab: lab-programs tools-oc ## Keep a cluster with NODES nodes up until Ctrl-C (Linux, root)
	@$(LAB) up --nodes $(NODES)

test-e2e: ## Run the end-to-end tests against the cluster in KUBECONFIG
	$(GO) test -tags '$(E2E_TAGS)' -count=1 -vet=off -p 1 -v -timeout $(E2E_TIMEOUT) $(E2E_PACKAGES) $(TESTFLAGS)

RUN_SUITE := $(EXTENSION) run-suite openshift/$(OPERATOR)
e2e: extension ## Run the two operator suites there, through the tests extension
	$(RUN_SUITE)/operator/parallel
	$(RUN_SUITE)/operator/serial

test-e2e-preferred-host: extension ## Run the suite that needs OpenShift's own scheduler there
	$(RUN_SUITE)/preferred-host/serial $(if $(JUNITFILE),--junit-path '$(JUNITFILE)')

# in_lab runs test-e2e on a new lab. It takes the number of nodes, and variables for that target.
# Written as $(MAKE) in a recipe, this would start a lab even for make -n.
in_lab = MAKEFLAGS= $(LAB) run --nodes $(1) -- $(MAKE) --no-print-directory test-e2e E2E_PACKAGES='./test/nodes ./test/e2e' $(2)

# A lab mostly waits for a soak to end, so three of them share the tests.
test-e2e-lab: lab-programs tools-oc ## Run the end-to-end tests, test/nodes and the example on labs with NODES nodes (Linux, root)
	@$(GO) build -ldflags=-s -o _output/bin/greeter ./examples/greeter
	$(MAKE) --jobs 3 --keep-going --output-sync lab-for-nodes lab-for-relocation lab-for-e2e

GIVEN := E2E_TAGS='$(E2E_TAGS)' E2E_TIMEOUT=$(E2E_TIMEOUT)
lab-for-nodes:
	$(call in_lab,$(NODES),$(GIVEN) E2E_PACKAGES=./test/nodes TESTFLAGS='-skip ^TestRelocation\|^TestATakeBack $(TESTFLAGS)')
lab-for-relocation:
	$(call in_lab,$(NODES),$(GIVEN) E2E_PACKAGES=./test/nodes TESTFLAGS='-run ^TestRelocation\|^TestATakeBack $(TESTFLAGS)')
lab-for-e2e:
	LAB_PROGRAMS='$(CURDIR)/_output/bin/greeter' $(call in_lab,$(NODES),$(GIVEN) E2E_PACKAGES='./test/e2e ./test/greeter' TESTFLAGS='$(TESTFLAGS)')

# The last release, 0.3.0, to upgrade from and go back to.
RELEASED := 46f8c2f
RELEASED_TREE := _output/released-$(RELEASED)
$(RELEASED_TREE)/$(STAGE):
	@$(RM) -r $(RELEASED_TREE) && mkdir -p $(RELEASED_TREE)
	git archive $(RELEASED) | tar -x -C $(RELEASED_TREE)
	$(MAKE) -C $(RELEASED_TREE) stage SOURCE_GIT_COMMIT=$(RELEASED)

LONG := E2E_TAGS=e2e,long E2E_TIMEOUT=180m

# The labs mostly wait, so two run at a time, in an order that lets both end together. The targets that need no lab run beside them, in turn.
# MAKEFLAGS is cleared so that each of the two has its own count of jobs.
test-long: lab-programs tools-oc $(RELEASED_TREE)/$(STAGE) ## Run the next eleven: the images, -race and every slow case (Linux, root)
	@$(RM) -r _output/long && mkdir -p _output/long
	@MAKEFLAGS= nice $(MAKE) -sk logged-race logged-image & others=$$!; \
	MAKEFLAGS= $(MAKE) -sk --jobs 2 $(addprefix logged-,custom trial holds three-nodes installer patience drift signers options); \
	labs=$$?; wait $$others && exit $$labs

logged-%:
	@MAKEFLAGS= $(MAKE) --assume-old=lab-programs test-$* >_output/long/$*.log 2>&1; result=$$?; \
	echo "test-$*: exit $$result after $$SECONDS s; see _output/long/$*.log"; exit $$result

test-image: ## Build both Dockerfiles, and run the programs in them (Debian, root, buildah, debootstrap)
	hack/test-image.sh

test-options: lab-programs tools-oc ## Run the options against the real scheduler, on one node (Linux, root)
	LAB_OPTIONS='api-endpoint=loopback node-serving-cert=enabled client-cert-recovery=csr' \
		$(call in_lab,1,$(LONG) TESTFLAGS='-run ^TestOptions $(TESTFLAGS)')

test-installer: lab-programs tools-oc $(RELEASED_TREE)/$(STAGE) ## Run the installer through every fault, on one node (Linux, root)
	@$(GO) build -o _output/bin/stock-installer ./test/stock/cmd/stock-installer
	LAB_RELEASED_STAGE='$(CURDIR)/$(RELEASED_TREE)/$(STAGE)' LAB_PROGRAMS='$(CURDIR)/_output/bin/stock-installer' \
		$(call in_lab,1,$(LONG) TESTFLAGS='-run ^TestInstaller $(TESTFLAGS)')

test-trial: lab-programs tools-oc ## Run the trial through every verdict and fault, on one node (Linux, root)
	$(call in_lab,1,$(LONG) TESTFLAGS='-run ^TestTrial $(TESTFLAGS)')

test-holds: lab-programs tools-oc $(RELEASED_TREE)/$(STAGE) ## Hold back each kind of bad setting while all else rolls, on one node (Linux, root)
	LAB_RELEASED_STAGE='$(CURDIR)/$(RELEASED_TREE)/$(STAGE)' $(call in_lab,1,$(LONG) TESTFLAGS='-run ^TestHold $(TESTFLAGS)')

test-patience: lab-programs tools-oc ## Run slow starts, a late crash and a long outage, on one node (Linux, root)
	$(call in_lab,1,$(LONG) TESTFLAGS='-run ^TestPatience $(TESTFLAGS)')

test-signers: lab-programs tools-oc ## Rotate each of the API server's signers, on one node (Linux, root)
	$(call in_lab,1,$(LONG) TESTFLAGS='-run ^TestSigners $(TESTFLAGS)')

test-drift: lab-programs tools-oc ## Run nodes that do not run their revision, on one node (Linux, root)
	$(call in_lab,1,$(LONG) TESTFLAGS='-run ^TestDrift $(TESTFLAGS)')

test-custom: lab-programs tools-oc ## Run the administrator's own configurations, on three nodes (Linux, root)
	$(call in_lab,3,$(LONG) TESTFLAGS='-run ^TestCustom $(TESTFLAGS)')

test-three-nodes: lab-programs tools-oc ## Run end-to-end, with its slow cases, on three nodes (Linux, root)
	$(call in_lab,3,$(LONG) TESTFLAGS='-skip ^TestOptions\|^TestInstaller\|^TestTrial\|^TestDrift\|^TestSigners\|^TestHold\|^TestPatience\|^TestCustom $(TESTFLAGS)')

test-race: tools $(RELEASED_TREE)/$(STAGE) ## Run the full fault cases with -race; needs no root
	$(GO) build -race $(GO_LD_FLAGS) -o _output/race/ ./cmd/$(OPERATOR) ./test/lab/cmd/test-operator
	LAB_RELEASED_STAGE='$(CURDIR)/$(RELEASED_TREE)/$(STAGE)' LAB_OPERATOR_BINARY='$(CURDIR)/_output/race/$(OPERATOR)' \
		LAB_TEST_OPERATOR_BINARY='$(CURDIR)/_output/race/test-operator' $(GO) test -race -tags long -count=1 -parallel 4 -timeout 180m ./... $(TESTFLAGS)

BENCH := _output/bin/bench
bench: lab-programs plugin $(RELEASED_TREE)/$(STAGE) ## Measure rollouts, memory, requests and the commands, beside the last release; takes 40 minutes (Linux, root)
	@$(GO) build -o $(BENCH) ./test/bench
	@$(RM) -r _output/bench && mkdir _output/bench
	@# The parts that time a rollout have the cores to themselves. The two that run side by side mostly wait.
	in_lab() { $(LAB) run --nodes $$2 -- $(BENCH) $$1 _output/bench/$$1-$$2-$$3.json "$${@:3}"; }; \
	ours() { in_lab measure "$$@"; }; \
	released() { LAB_STAGE='$(CURDIR)/$(RELEASED_TREE)/$(STAGE)' in_lab released "$$@"; }; \
	ours 1 rollouts && released 1 rollouts && ours 3 rollouts take-backs && released 3 rollouts && ours 1 size || exit 1; \
	ours 1 take-backs & beside=$$!; \
	released 1 footprint && ours 1 footprint; failed=$$?; wait $$beside && exit $$failed
	$(BENCH) files _output/bench/files.json
	$(GO) test -run '^$$' -bench . -count 3 ./pkg/semantic
	@$(BENCH) report _output/bench/*.json

bench-plan: plugin ## Measure only how plan reads files; takes three minutes (Linux)
	@$(GO) build -o $(BENCH) ./test/bench
	$(BENCH) files _output/bench-plan.json manifests
	@$(BENCH) rows _output/bench-plan.json

lab-programs: tools-nodes stage
	@$(GO) build -o $(LAB) ./test/lab/cmd/lab

lint: verify verify-golangci-lint ## Run gofmt, go vet and golangci-lint
verify: verify-gofmt verify-govet ## Run gofmt and go vet, which need only Go
verify-govet: GO_MOD_FLAGS += -tags e2e,long,oc,gate,promtool,browser
verify-golangci-lint: tools-lint
	_output/tools/bin/golangci-lint run ./...

# Without a network this cannot compare vendor/ with the modules' own files.
verify-deps: ## Check that go.mod, vendor/modules.txt and the imports agree
	$(GO) list -deps -test -tags e2e,long,oc,gate,promtool,browser ./... >/dev/null
	@if grep -n '=>' go.mod; then echo 'go.mod must not replace a module' >&2; exit 1; fi

update: update-gofmt ## Format the code

tools: ## Fetch etcd and kube-apiserver
	@hack/fetch-tools.sh control-plane
tools-nodes: tools ## Fetch also kube-controller-manager, kube-scheduler and the kubelet
	@hack/fetch-tools.sh nodes
tools-oc: ## Fetch oc
	@hack/fetch-tools.sh oc
tools-gate: ## Fetch helm and actionlint
	@hack/fetch-tools.sh gate
tools-lint: ## Fetch golangci-lint
	@hack/fetch-tools.sh lint

clean: ## Remove what was built; fetched programs stay in the cache
	$(RM) -r _output

.PHONY: help announce-build stage dist test-oc test-page test-alerts bench test-options test-installer test-holds test-patience test-trial test-signers test-drift test-three-nodes demo test lab test-e2e test-e2e-lab test-long test-race lab-programs
.PHONY: plugins test-gate tools-gate bench-plan test-deep test-operator lab-for-nodes lab-for-relocation lab-for-e2e
.PHONY: plugin extension e2e test-e2e-preferred-host test-unit test-image verify-deps lint verify verify-golangci-lint update tools tools-nodes tools-oc tools-lint clean
