# What .ci/run and .ci/slow share.

SUITE_PACKAGES=(chromium fonts-dejavu-core libseccomp2 node-configurable-http-proxy)

need_packages() {
  dpkg --status "$@" >/dev/null 2>&1 && return
  local as_root
  as_root=$([ "$(id -u)" = 0 ] || echo sudo)
  $as_root apt-get update -qq
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}
