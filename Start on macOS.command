#!/bin/sh
# Double-click this to open Questbook.

# The Pythons that Questbook is tested on come first. The python3 that comes with macOS is too old.
for python in python3.14 python3.13 python3.12 python3.11 python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" "$(dirname "$0")/start.py" "$@"
  fi
done
echo "Questbook needs Python 3.11 or later, and this computer does not have it yet."
echo "Get Python 3.14 at https://www.python.org/downloads/ and install it."
echo "Then double-click this file again."
exit 1
