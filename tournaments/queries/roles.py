from league.rules.access import Action, Role


def appointing(role: str) -> Action:
    return Action.APPOINT if role == Role.DIRECTOR else Action.APPOINT_CREW
