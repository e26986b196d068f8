import os

import django
from channels.layers import get_channel_layer
from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler

from clubs.site.bodies import refusing_large_bodies
from clubs.site.page_process import PageProcess
from clubs.site.static_files import with_static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clubs.site.settings")
django.setup()
page_process = PageProcess()
pages = refusing_large_bodies(page_process)
if settings.DEBUG:
    pages = ASGIStaticFilesHandler(pages)
else:
    pages = with_static_files(pages, settings.STATIC_URL, settings.DATA_FOLDER)

# These use models, so they can be imported only once Django is set up.
from games.live.hall import Hall, SharedHall  # noqa: E402
from games.live.routing import sockets  # noqa: E402

hall = SharedHall(get_channel_layer("relay")) if settings.REDIS_URL else Hall()
application = ProtocolTypeRouter({"http": pages, "websocket": sockets(hall)})
