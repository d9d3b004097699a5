# shellcheck shell=bash
# Sourced by the scripts that set a machine up. Everything here writes to stderr only.

# What the tools need to build, by Debian's and Ubuntu's names.
# shellcheck disable=SC2034
build_packages=(g++ make cmake libboost-dev libcxxopts-dev libfmt-dev librange-v3-dev libseccomp-dev
  libutf8proc-dev nlohmann-json3-dev libarchive-dev nettle-dev libacl1-dev liblzma-dev libzstd-dev
  liblz4-dev libbz2-dev zlib1g-dev)

# need PACKAGE...: installs those that are missing. Without apt it names them all and goes on,
# since they may be there under other names.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "${0##*/}: this is not Debian or Ubuntu; install your system's equivalents of: $*" >&2
    return
  fi

  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  if (($(id -u) != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "${0##*/}: there is no sudo; as root, run: apt-get install ${missing[*]}" >&2
      return 2
    fi
    apt=(sudo "${apt[@]}")
  fi
  echo "${0##*/}: installing ${missing[*]}" >&2
  # One stale source fails the update, but need not stop the install. Stdin may hold a game's
  # answers, so apt must not read it.
  "${apt[@]}" update </dev/null >&2 || true
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 || return 2
}

cores() {
  getconf _NPROCESSORS_ONLN
}
