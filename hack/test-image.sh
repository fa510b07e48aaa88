#!/usr/bin/env bash
# Builds both Dockerfiles and runs the programs in each image. It pulls no image: a base made with
# debootstrap, and a builder that adds this machine's Go, stand in for the ones that they name.
# Needs root on Debian, buildah and debootstrap.
set -euo pipefail
cd "$(dirname "$0")/.."

for program in buildah debootstrap; do
  command -v "$program" >/dev/null || { echo "$0 needs $program: apt-get install $program" >&2 && exit 1; }
done

work=$(mktemp -d)
trap 'rm -rf --one-file-system "$work"' EXIT
export BUILDAH_ISOLATION=chroot
buildah() { command buildah --root "$work/storage" --runroot "$work/run" --storage-driver vfs "$@"; }

echo "Making the base and the builder"
# shellcheck disable=SC2016 # These are apt's variables.
read -r mirror suite < <(apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Label: Debian' 'Identifier: Packages')
debootstrap --variant=minbase "$suite" "$work/root" "$mirror" >"$work/log" || { cat "$work/log" && exit 1; }
container=$(buildah from scratch)
buildah copy --quiet "$container" "$work/root" /
buildah commit --quiet "$container" localhost/base
buildah run --volume /etc/apt/apt.conf.d:/etc/apt/apt.conf.d:ro "$container" -- \
  sh -c 'apt-get update -qq && apt-get install -y -qq --no-install-recommends make git gcc libc6-dev' >"$work/log" 2>&1 || { cat "$work/log" && exit 1; }
buildah copy --quiet "$container" "$(go env GOROOT)" /usr/local/go
buildah config --env PATH=/usr/local/go/bin:/usr/bin:/bin --env GOCACHE=/cache "$container"
buildah commit --quiet --rm "$container" localhost/builder

for dockerfile in Dockerfile Dockerfile.ocp; do
  echo "Building $dockerfile"
  mapfile -t named < <(sed -nE 's/^(ARG \w+_IMAGE=|FROM )([^$ ][^ ]*).*/\2/p' "$dockerfile")
  buildah tag localhost/builder "${named[0]}"
  buildah tag localhost/base "${named[1]}"
  # Sharing the build cache saves minutes, and changes no result.
  buildah build --pull-never --volume "$(go env GOCACHE):/cache" --file "$dockerfile" --tag localhost/operator .

  container=$(buildah from --pull-never localhost/operator)
  buildah run "$container" -- bash -euc '
    cd /tmp
    cluster-kube-scheduler-operator --version
    cluster-kube-scheduler-operator render --templates-input-dir=/usr/share/bootkube/manifests \
      --asset-input-dir=tls --asset-output-dir=out --config-output-file=out/config
    test -f /manifests/image-references
    gzip -dc /usr/bin/cluster-kube-scheduler-operator-tests-ext.gz >tests-ext && chmod +x tests-ext
    if ldd tests-ext; then exit 1; fi
    ./tests-ext info | grep operator/serial
    ./tests-ext list -o jsonl | grep -c "\[Operator\]"
    ./tests-ext images'
  buildah rm "$container" >/dev/null
  buildah rmi localhost/operator >/dev/null
done
echo "Both images work"
