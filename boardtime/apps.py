from importlib import import_module

from django.apps import AppConfig
from django.conf import settings

from boardtime.streams import relay


class Boardtime(AppConfig):
    name = "boardtime"

    def ready(self) -> None:
        # Here, so that a worker's changes are announced as a web process's are.
        if settings.REDIS_URL:
            import_module("tournaments.services.locks").WATCHERS.append(relay.announce)
