"""What each release left, in a folder named for it. Never remake or edit one."""

import json
import lzma
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Release:
    folder: Path

    def __str__(self):
        return self.folder.name

    def read(self, name):
        content = (self.folder / name).read_bytes()
        return lzma.decompress(content) if name.endswith(".xz") else content

    def write(self, name, content):
        (self.folder / name).write_bytes(
            lzma.compress(content) if name.endswith(".xz") else content
        )

    def load(self, name):
        return json.loads(self.read(name))

    def dump(self, name, value):
        self.write(name, f"{json.dumps(value, indent=1, ensure_ascii=False)}\n".encode())


RELEASES = [Release(folder) for folder in sorted(FOLDER.glob("[0-9]*"))]
