"""`python -m tests.releases.keep VERSION COMMIT` adds that commit's data to kept/VERSION."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.releases.kept import FOLDER


def main(version, commit):
    kept = FOLDER / version
    if kept.exists():
        sys.exit(f"{kept} exists, and a release's data is never remade.")
    with tempfile.TemporaryDirectory() as scratch:
        # The release's own code does the work, with today's copy of this folder laid over it.
        checkout, made = Path(scratch, "checkout"), Path(scratch, "made")
        archive = checkout.with_suffix(".zip")
        subprocess.run(["git", "archive", "-o", archive, commit], cwd=FOLDER.parents[2], check=True)
        shutil.unpack_archive(archive, checkout)
        shutil.copytree(FOLDER.parent, checkout / "tests" / "releases", dirs_exist_ok=True)
        made.mkdir()
        script = f"from tests.releases.making import make; make({str(made)!r})"
        command = [sys.executable, "manage.py", "shell", "-v0", "--settings=tests.settings"]
        subprocess.run([*command, "-c", script], cwd=checkout, check=True)
        shutil.copytree(made, kept)


if __name__ == "__main__":
    main(*sys.argv[1:])
