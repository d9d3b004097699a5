#!/bin/sh
# Gradescope runs this once, as root, to build the autograder's image.
set -eu

apt-get update
# Ubuntu 22.04's default JDK is 11, which lacks syntax that students use.
apt-get install -y --no-install-recommends jq python3 g++ openjdk-17-jdk-headless nodejs

# A zip need not keep a file's mode.
chmod +x "${AUTOGRADER:-/autograder}/source/proctor"
