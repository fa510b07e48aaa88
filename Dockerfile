# The defaults are public images. OpenShift's own builds use Dockerfile.ocp.
# The base needs bash, sleep and xargs for the guard pods, and a C library no older than the builder's.
ARG BUILDER_IMAGE=golang:1.26-trixie
ARG BASE_IMAGE=debian:trixie-slim

FROM ${BUILDER_IMAGE} AS builder
WORKDIR /go/src/github.com/openshift/cluster-kube-scheduler-operator
COPY . .
RUN make stage

FROM ${BASE_IMAGE}
COPY --from=builder /go/src/github.com/openshift/cluster-kube-scheduler-operator/_output/stage/ /
LABEL io.openshift.release.operator=true
