import atexit
import os
import shutil
import tempfile

# Set before the real settings load, so that no test can touch a host's own data.
os.environ["CLUBNIGHT_DATA"] = _folder = tempfile.mkdtemp(prefix="clubnight-test-")
os.environ["DATABASE_URL"] = os.environ.get("TEST_DATABASE_URL", "")
for _name in ("CLUBNIGHT_URL", "CLUBNIGHT_SIGN_UP", "REDIS_URL"):
    os.environ.pop(_name, None)
os.environ.pop("CLUBNIGHT_MAIL_URL", None)
atexit.register(shutil.rmtree, _folder, ignore_errors=True)

from tests.served_settings import *  # noqa: E402, F403
from tests.served_settings import DATA_FOLDER, DATABASES  # noqa: E402

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
if not os.environ["DATABASE_URL"]:
    # An in-memory database locks across threads, and the journal has a thread of its own.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_FOLDER / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] = (
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF"
    )
