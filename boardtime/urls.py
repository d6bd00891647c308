from django.urls import include, path

from boardtime.views import (
    accounts,
    backups,
    deadlines,
    errors,
    event_day,
    exports,
    home,
    imports,
    laptop,
    leagues,
    manual,
    operating,
    people,
    removal,
    sharing,
    site,
    tournaments,
    website,
)
from tournaments.views import committee

urlpatterns = [
    path("api/", include("boardtime.api.urls")),
    path("", home.home, name="home"),
    path("installation/", operating.operator, name="installation"),
    path("installation/backups/", backups.overview, name="backups"),
    path("installation/backups/now/", backups.back_up_now, name="back_up_now"),
    path(
        "installation/backups/boardtime.zip",
        backups.download_backup,
        name="backup_download",
    ),
    path("installation/hall/open/", laptop.open_hall, name="hall_open"),
    path("installation/hall/close/", laptop.close_hall, name="hall_close"),
    path("installation/hall/sign/", laptop.hall_sign, name="hall_sign"),
    path("installation/mail/", laptop.set_up_mail, name="mail_set_up"),
    path("installation/mail/off/", laptop.turn_off_mail, name="mail_off"),
    path("installation/reset-link/", laptop.reset_link, name="reset_link"),
    path("installation/shut-down/", laptop.shut_down, name="shut_down"),
    path("setup/<slug:token>/restore/", laptop.restore, name="setup_restore"),
    path("manual/", manual.read, name="manual"),
    path("manual/<slug:name>/", manual.read, name="manual_page"),
    path("manual/images/<slug:name>.png", manual.picture, name="manual_picture"),
    # First, or the league's home would take "leagues/new/" for a league.
    path("", include("league.urls")),
    path("leagues/<slug:league>/", leagues.home, name="league"),
    path(
        "leagues/<slug:league>/scores/",
        leagues.current,
        {"route": "matches"},
        name="league_scores",
    ),
    path(
        "leagues/<slug:league>/standings/",
        leagues.current,
        {"route": "tournament"},
        name="league_standings",
    ),
    path("leagues/<slug:league>/teams/", leagues.teams, name="league_teams"),
    path("leagues/<slug:league>/website/", website.publish, name="website"),
    path("leagues/<slug:league>/website.zip", website.download, name="website_zip"),
    path("leagues/<slug:league>/picture.png", sharing.of_league),
    path("tournaments/<slug:tournament>/picture.png", sharing.of_tournament),
    path("stages/<slug:stage>/picture.png", sharing.of_stage),
    path("teams/<slug:entry>/picture.png", sharing.of_team),
    path("games/<slug:match>/picture.png", sharing.of_game),
    path("healthz", site.health, name="health"),
    path("tournaments/<slug:tournament>/", tournaments.overview, name="tournament"),
    path(
        "tournaments/<slug:tournament>/teams/", tournaments.entry_list, name="entries"
    ),
    path("stages/<slug:stage>/", tournaments.stage_detail, name="stage"),
    path("teams/<slug:entry>/", tournaments.entry_detail, name="entry"),
    path(
        "tournaments/<slug:tournament>/delete/",
        removal.delete_tournament,
        name="tournament_delete",
    ),
    path(
        "tournaments/<slug:tournament>/archive/",
        removal.archive,
        name="tournament_archive",
    ),
    path(
        "tournaments/<slug:tournament>/unarchive/",
        removal.unarchive,
        name="tournament_unarchive",
    ),
    path("teams/<slug:entry>/delete/", removal.delete_entry, name="entry_delete"),
    path("teams/<slug:entry>/claim/", people.claim, name="entry_claim"),
    path("people/<slug:person>/", people.edit, name="person"),
    path("account/name/", accounts.rename, name="account_name"),
    path("account/export.json", accounts.export, name="account_export"),
    path("account/delete/", accounts.delete, name="account_delete"),
    path("people/<slug:person>/unlink/", people.unlink, name="person_unlink"),
    path("people/<slug:person>/merge/", people.merge, name="person_merge"),
    path(
        "people/<slug:person>/anonymise/",
        people.anonymize_record,
        name="person_anonymize",
    ),
    path(
        "editions/<slug:edition>/cancel/",
        committee.cancel_edition,
        name="edition_cancel",
    ),
    path("imports/<slug:kind>/template.csv", imports.template, name="import_template"),
    path(
        "tournaments/<slug:tournament>/teams/import/",
        imports.entries,
        name="entries_import",
    ),
    path(
        "tournaments/<slug:tournament>/rosters/import/",
        imports.rosters,
        name="rosters_import",
    ),
    path("teams/<slug:entry>/roster/import/", imports.roster, name="roster_import"),
    path(
        "stages/<slug:stage>/fixtures/import/", imports.fixtures, name="fixtures_import"
    ),
    path("stages/<slug:stage>/results/import/", imports.results, name="results_import"),
    path("tournaments/<slug:tournament>/export/", exports.export_list, name="exports"),
    path(
        "tournaments/<slug:tournament>/export/<slug:table>.csv",
        exports.tournament_table,
        name="tournament_export",
    ),
    path(
        "stages/<slug:stage>/export/<slug:table>.csv",
        exports.stage_table,
        name="stage_export",
    ),
    path("stages/<slug:stage>/share/", exports.share, name="stage_share"),
    path("stages/<slug:stage>/embed/", exports.embedded, name="stage_embed"),
    path(
        "leagues/<slug:league>/export/audit.csv",
        exports.league_audit,
        name="league_audit_export",
    ),
    path(
        "leagues/<slug:league>/export/league.json",
        exports.whole_league,
        name="league_export",
    ),
    path(
        "tournaments/<slug:tournament>/deadlines/",
        deadlines.deadline_list,
        name="deadlines",
    ),
    path(
        "tournaments/<slug:tournament>/deadlines/settings/",
        deadlines.settings,
        name="deadline_settings",
    ),
    path(
        "tournaments/<slug:tournament>/deadlines/round/",
        deadlines.play_by,
        name="round_play_by",
    ),
    path("deadlines/<slug:deadline>/", deadlines.detail, name="deadline"),
    path("deadlines/<slug:deadline>/settle/", deadlines.settle, name="deadline_settle"),
    path("tournaments/<slug:tournament>/day/", event_day.console, name="event_day"),
    path("tournaments/<slug:tournament>/wall/", event_day.wall, name="wall"),
    path("tournaments/<slug:tournament>/pack/", event_day.pack, name="paper_pack"),
    path("tournaments/<slug:tournament>/close/", event_day.close, name="event_close"),
    path(
        "tournaments/<slug:tournament>/reopen/", event_day.reopen, name="event_reopen"
    ),
    path(
        "tournaments/<slug:tournament>/report/", event_day.report, name="event_report"
    ),
    path("", include("tournaments.urls")),
    path("", include("inspections.urls")),
    path("", include("games.urls")),
]

handler400 = errors.bad_request
handler404 = errors.not_found
handler500 = errors.server_error
