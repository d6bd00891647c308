from importlib import import_module

from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_in

from boardtime.streams import relay
from boardtime.views import sign_ins


class Boardtime(AppConfig):
    name = "boardtime"

    def ready(self) -> None:
        user_logged_in.connect(sign_ins.stamp)
        # Here, so that a worker's changes are announced as a web process's are.
        if settings.REDIS_URL:
            import_module("tournaments.services.locks").WATCHERS.append(relay.announce)
