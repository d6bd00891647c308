from league.models import Actor, Notice


def unread_count(actor: Actor) -> int:
    return Notice.objects.visible_to(actor).filter(read_at=None).count()
