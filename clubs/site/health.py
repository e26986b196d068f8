"""For a load balancer or a monitor: 200 if this process can do its work, or else 503."""

import redis
from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache


@never_cache
def health(request: HttpRequest) -> JsonResponse:
    found = {"database": _database_answers()}
    if settings.REDIS_URL:
        found["redis"] = _redis_answers()
    return JsonResponse(found, status=200 if all(found.values()) else 503)


def _database_answers() -> bool:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return False
    return True


def _redis_answers() -> bool:
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=2, retry=None) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False
