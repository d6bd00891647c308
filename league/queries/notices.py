from league.models import Actor, Notice


def unread_count(actor: Actor) -> int:
    return Notice.objects.filter(read_at=None).ids_for(actor).count()
