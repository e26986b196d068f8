"""What lets a phone keep Clubnight on its home screen."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.views.decorators.cache import cache_control

ICONS = [("icon", 192, "any"), ("icon", 512, "any"), ("maskable", 512, "maskable")]


@cache_control(no_cache=True)
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": static(f"clubs/icons/{name}-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in ICONS
    ]
    app = {
        "id": "/",
        "name": "Clubnight",
        "description": "Your card club’s leagues, standings and live tables.",
        "start_url": "/",
        "display": "standalone",
        "theme_color": "#14533c",
        "background_color": "#14533c",
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """It must be at the top of the site. Its words change with each release, which replaces it."""
    script = (
        f'self.ICONS = "{static("clubs/icons/")}";\n'
        f'importScripts("{static("clubs/js/service_worker.js")}");\n'
    )
    return HttpResponse(script, content_type="text/javascript")
