from datetime import timedelta

from django.utils import timezone

from league.errors import NotFound
from league.models import SetupLink

SETUP_LASTS = timedelta(days=1)


def check_setup_link(token: str) -> None:
    recent = timezone.now() - SETUP_LASTS
    if not SetupLink.matching(token).filter(created_at__gt=recent).exists():
        raise NotFound(
            "This setup link has been used, replaced or has run out. "
            "Sign in, or restart for a new one."
        )
