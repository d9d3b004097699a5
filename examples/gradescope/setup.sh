#!/bin/sh
# Gradescope runs this once, as root, to build the autograder's image.
set -eu

apt-get update
apt-get install -y --no-install-recommends jq python3 g++ default-jdk-headless nodejs

# A zip need not keep a file's mode.
chmod +x "${AUTOGRADER:-/autograder}/source/proctor"
