from django.urls import path

from tournaments.views import entries, matches, roles, schedules, stages, tournaments

urlpatterns = [
    path("leagues/<slug:league>/", tournaments.league_tournaments, name="league"),
    path("leagues/<slug:league>/tournaments/new/", tournaments.create, name="tournament_create"),
    path("tournaments/<slug:tournament>/settings/", tournaments.settings, name="tournament_settings"),
    path("tournaments/<slug:tournament>/audit/", tournaments.audit, name="tournament_audit"),
    path("tournaments/<slug:tournament>/staff/", roles.staff, name="staff"),
    path("tournaments/<slug:tournament>/invite/<slug:person>/", roles.invite, name="tournament_invite"),
    path("staff/<slug:held>/remove/", roles.dismiss, name="staff_dismiss"),
    path("tournaments/<slug:tournament>/register/", entries.register, name="register"),
    path("tournaments/<slug:tournament>/teams/new/", entries.add, name="entry_add"),
    path("tournaments/<slug:tournament>/teams/paste/", entries.paste, name="entries_import"),
    path("teams/<slug:entry>/change/", entries.edit, name="entry_edit"),
    path("teams/<slug:entry>/withdraw/", entries.withdraw, name="entry_withdraw"),
    path("tournaments/<slug:tournament>/draw/", stages.draw, name="stage_draw"),
    path("stages/<slug:stage>/publish/", stages.publish, name="stage_publish"),
    path("stages/<slug:stage>/discard/", stages.discard, name="stage_discard"),
    path("tournaments/<slug:tournament>/games/", matches.match_list, name="matches"),
    path("tournaments/<slug:tournament>/schedule/", schedules.places, name="places"),
    path("tournaments/<slug:tournament>/boards/new/", schedules.add_boards, name="boards_add"),
]
