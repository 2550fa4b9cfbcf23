#!/bin/sh
# npm runs this when it packs the package or installs it from git, and both need it built. It also runs it after a plain
# `npm install` in a clone, which should not fetch a compiler.
case $npm_command in
  pack | publish) ;;
  *) [ "$npm_config_local_prefix" -ef . ] && exit 0 ;;
esac

# These describe the caller's install, not the build's. Standard output is left to the name that `npm pack` prints.
unset npm_config_dry_run npm_config_global npm_config_json
exec npm run --silent task -- build:wasm >&2
