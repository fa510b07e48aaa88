build_root_image:
  namespace: openshift
  name: release
  tag: rhel-9-release-golang-1.26-openshift-5.0
