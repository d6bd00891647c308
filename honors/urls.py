from django.urls import include, path

from honors.views import awards, circuits, contests, honors, ratings, seeding

in_league = [
    path("honors/", honors.of_league, name="league_honors"),
    path("awards/new/", awards.add, name="award_add"),
    path("circuits/", circuits.circuit_list, name="circuits"),
    path("circuits/new/", circuits.add, name="circuit_add"),
    path("ratings/", ratings.ratings, name="ratings"),
    path("ratings.csv", ratings.download, name="ratings_export"),
]
in_tournament = [
    path("honors/", honors.of_tournament, name="honors"),
    path("certificates/", honors.certificates, name="certificates"),
    path("awards/new/", awards.add_to_give, name="award_add_to_give"),
    path("awards/<slug:award>/give/", awards.give, name="award_give"),
    path("contests/new/", contests.add, name="contest_add"),
    path("ranked-seeds/", seeding.by_rating, name="seed_by_rating"),
    path("ranked-seeds/<slug:circuit>/", seeding.by_circuit, name="seed_by_circuit"),
]
in_contest = [
    path("", contests.detail, name="contest"),
    path("sheet/", contests.sheet, name="contest_sheet"),
    path("attempts/<slug:entry>/", contests.attempts, name="contest_attempts"),
    path("edit/", contests.edit, name="contest_edit"),
    path("finish/", contests.finish, name="contest_finish"),
    path("reopen/", contests.reopen, name="contest_reopen"),
    path("remove/", contests.remove, name="contest_remove"),
]
in_circuit = [
    path("", circuits.detail, name="circuit"),
    path("standings.csv", circuits.download, name="circuit_export"),
    path("edit/", circuits.edit, name="circuit_edit"),
    path("remove/", circuits.remove, name="circuit_remove"),
    path("stops/new/", circuits.add_stop, name="stop_add"),
    path("fill-final/", circuits.fill_final, name="circuit_fill"),
]

urlpatterns = [
    path("leagues/<slug:league>/", include(in_league)),
    path("tournaments/<slug:tournament>/", include(in_tournament)),
    path("contests/<slug:contest>/", include(in_contest)),
    path("circuits/<slug:circuit>/", include(in_circuit)),
    path("awards/<slug:award>/edit/", awards.edit, name="award_edit"),
    path("awards/<slug:award>/remove/", awards.remove, name="award_remove"),
    path("award-winners/<slug:winner>/remove/", awards.take_back, name="award_undo"),
    path("stops/<slug:stop>/remove/", circuits.remove_stop, name="stop_remove"),
]
