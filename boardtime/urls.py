from django.urls import include, path

from boardtime.views import errors, home, people, site, tournaments

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", site.health, name="health"),
    path("tournaments/<slug:tournament>/", tournaments.overview, name="tournament"),
    path("tournaments/<slug:tournament>/teams/", tournaments.entry_list, name="entries"),
    path("stages/<slug:stage>/", tournaments.stage_detail, name="stage"),
    path("teams/<slug:entry>/", tournaments.entry_detail, name="entry"),
    path("teams/<slug:entry>/claim/", people.claim, name="entry_claim"),
    path("people/<slug:person>/", people.edit, name="person"),
    path("people/<slug:person>/merge/", people.merge, name="person_merge"),
    path("people/<slug:person>/anonymise/", people.anonymise_record, name="person_anonymise"),
    path("", include("league.urls")),
    path("", include("tournaments.urls")),
    path("", include("inspections.urls")),
    path("", include("games.urls")),
    path("api/", include("boardtime.api.urls")),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
