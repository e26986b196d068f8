# Sourced by the other scripts. `use_requirements FILE` makes .venv if need be, installs FILE
# unless that is already done, and puts the environment on the PATH.

use_requirements() {
    if [ ! -x .venv/bin/pip ]; then
        make_venv
    fi
    installed=".venv/installed-$(echo "$1" | tr / -)"
    if ! cmp -s "$1" "$installed"; then
        echo "Installing $1 into .venv; this takes a minute the first time."
        .venv/bin/python -m pip install --quiet --disable-pip-version-check --requirement "$1"
        cp "$1" "$installed"
    fi
    PATH="$PWD/.venv/bin:$PATH"
}

make_venv() {
    for python in ${PYTHON:-python3 python3.15 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            "$python" -m venv .venv
            return
        fi
    done
    echo "Clubnight needs Python 3.11 or later. Install it, or set PYTHON to its path." >&2
    exit 1
}
