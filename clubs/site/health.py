"""For a load balancer or a monitor: 200 if this process can do its work, or else 503."""

import logging

import redis
from django.conf import settings
from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from games.models import Tally

logger = logging.getLogger(__name__)


@never_cache
def health(request: HttpRequest) -> JsonResponse:
    found = {"database": _database_stores()}
    if settings.REDIS_URL:
        found["redis"] = _redis_answers()
    return JsonResponse(found, status=200 if all(found.values()) else 503)


def _database_stores() -> bool:
    """One that is full or read-only still answers, so this commits a write."""
    try:
        Tally.objects.update_or_create(key="health", defaults={"expires_at": timezone.now()})
    except Error as error:
        logger.error("The database cannot be written to: %s", error)
        return False
    return True


def _redis_answers() -> bool:
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=2, retry=None) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False
