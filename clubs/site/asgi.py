import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "clubs.site.settings")
pages = get_asgi_application()

# These use models, so they can be imported only once Django is set up.
from games.live.hall import Hall  # noqa: E402
from games.live.routing import sockets  # noqa: E402

hall = Hall()
application = ProtocolTypeRouter({"http": pages, "websocket": sockets(hall)})
