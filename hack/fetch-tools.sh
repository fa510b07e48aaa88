#!/usr/bin/env bash
# Fetches a group of pinned programs into a per-user cache, once, and links them into
# _output/tools/bin, where the lab looks. Prints nothing when they are already there.
#
#   hack/fetch-tools.sh control-plane|nodes|oc|gate|lint
set -euo pipefail
cd "$(dirname "$0")/.."

kubernetes_version=1.34.3
etcd_version=3.4.16
oc_version=4.20.2
helm_version=3.19.0
actionlint_version=1.7.12
lint_version=2.12.2
# envtest's archives do not cover every patch release.
envtest_version=1.34.1

cache=${LAB_TOOLS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/cluster-kube-scheduler-operator}
links=_output/tools/bin
conda=$(command -v micromamba || command -v mamba || command -v conda || true)

fail() {
  echo "$*" >&2
  exit 1
}

# in_assets PROGRAM...: does KUBEBUILDER_ASSETS have them all?
in_assets() {
  [[ -n ${KUBEBUILDER_ASSETS:-} ]] || return 1
  for program; do [[ -x $KUBEBUILDER_ASSETS/$program ]] || return 1; done
}

# link DIR PROGRAM...: a right link is left alone, because a lab may be using it.
link() {
  local dir=$1 program
  mkdir -p "$links"
  for program in "${@:2}"; do
    [[ -x $dir/$program ]] || fail "$dir has no $program. Delete $cache and try again."
    [[ $links/$program -ef $dir/$program ]] || ln -sf "$dir/$program" "$links/$program"
  done
}

# once NAME COMMAND...: has COMMAND fill $cache/NAME, unless an earlier run did so to the end.
once() (
  dir=$cache/$1
  [[ ! -e $dir/.complete ]] || exit 0
  mkdir -p "$cache"
  exec 9>"$dir.lock"
  if command -v flock >/dev/null; then flock 9; fi
  [[ ! -e $dir/.complete ]] || exit 0
  echo "Fetching $1 into $cache (once)" >&2
  rm -rf "$dir"
  "${@:2}" >&2 || fail "Could not fetch $1. See docs/lab.md for other ways to provide it."
  touch "$dir/.complete"
)

# with_dots COMMAND...: a dot a second in place of its pages of output, which only a failure shows.
with_dots() {
  local log pid status=0
  log=$(mktemp)
  "$@" >"$log" 2>&1 &
  pid=$!
  while kill -0 "$pid" 2>/dev/null; do printf . && sleep 1; done
  wait "$pid" || { status=$? && cat "$log"; }
  echo
  rm -f "$log"
  return "$status"
}

# from_conda PACKAGE VERSION PROGRAM...
from_conda() {
  once "$1-$2" with_dots "$conda" create --yes --prefix "$cache/$1-$2" --override-channels --channel conda-forge "$1==$2"
  link "$cache/$1-$2/bin" "${@:3}"
}

# from_path PROGRAM...: the last resort for what only conda-forge has.
from_path() {
  for program; do
    command -v "$program" >/dev/null ||
      fail "$program comes from conda-forge: install micromamba, mamba or conda, or put $program in KUBEBUILDER_ASSETS or on PATH."
  done
}

case ${1:-} in
control-plane)
  if [[ -n ${KUBEBUILDER_ASSETS:-} ]]; then
    in_assets etcd kube-apiserver || fail "KUBEBUILDER_ASSETS=$KUBEBUILDER_ASSETS lacks etcd or kube-apiserver. Add them, or unset it to have them fetched."
  elif [[ -n $conda ]]; then
    from_conda etcd "$etcd_version" etcd
    from_conda kubernetes-server "$kubernetes_version" kube-apiserver
  else
    name=envtest-$envtest_version
    once "$name" go run ./hack/fetch-envtest "$envtest_version" "$cache/$name"
    link "$cache/$name/$envtest_version-$(go env GOHOSTOS)-$(go env GOHOSTARCH)" etcd kube-apiserver
  fi
  ;;
nodes)
  if in_assets kube-controller-manager kube-scheduler kubelet; then
    :
  elif [[ -n $conda ]]; then
    # The package depends on kubernetes-node, which has the kubelet.
    from_conda kubernetes-server "$kubernetes_version" kube-controller-manager kube-scheduler kubelet
  else
    from_path kube-controller-manager kube-scheduler kubelet
  fi
  ;;
oc)
  if in_assets oc; then
    link "$(cd "$KUBEBUILDER_ASSETS" && pwd)" oc
  elif [[ -n $conda ]]; then
    from_conda openshift-cli "$oc_version" oc
  else
    from_path oc
  fi
  ;;
gate)
  if [[ -n $conda ]]; then
    from_conda kubernetes-helm "$helm_version" helm
    from_conda actionlint "$actionlint_version" actionlint
  else
    from_path helm actionlint
  fi
  ;;
lint)
  if [[ -n $conda ]]; then
    from_conda golangci-lint "$lint_version" golangci-lint
  else
    name=golangci-lint-$lint_version
    once "$name" env GOFLAGS=-trimpath GOBIN="$cache/$name/bin" go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$lint_version"
    link "$cache/$name/bin" golangci-lint
  fi
  ;;
*)
  fail "Usage: $0 control-plane|nodes|oc|gate|lint"
  ;;
esac
