from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from boardtime.api.views import (
    accounts,
    deadlines,
    entries,
    event_day,
    exports,
    imports,
    installation,
    laptop,
    people,
    todos,
    tournaments,
)

# These need several apps at once. Every other route is in its own app's api/urls.py.
shared_routes = [
    # Accounts
    path("account/", accounts.AccountView.as_view()),
    path("account/export/", accounts.ExportOwnDataView.as_view()),
    path("account/delete/", accounts.DeleteAccountView.as_view()),
    # Deadlines
    path("tournaments/<slug:tournament>/deadlines/", deadlines.DeadlinesView.as_view()),
    path("deadlines/<slug:deadline>/extend/", deadlines.ExtendDeadlineView.as_view()),
    path("deadlines/<slug:deadline>/settle/", deadlines.SettleDeadlineView.as_view()),
    # Entries
    path("tournaments/<slug:tournament>/entries/", entries.EntriesView.as_view()),
    path("entries/<slug:entry>/", entries.EntryView.as_view()),
    path("entries/<slug:entry>/withdraw/", entries.WithdrawEntryView.as_view()),
    path("entries/<slug:entry>/check-in/", entries.CheckInEntryView.as_view()),
    path("entries/<slug:entry>/admit/", entries.AdmitEntryView.as_view()),
    path(
        "entries/<slug:entry>/admit/preview/", entries.PreviewAdmitEntryView.as_view()
    ),
    path("entries/<slug:entry>/substitute/", entries.SubstituteEntryView.as_view()),
    path(
        "entries/<slug:entry>/substitute/preview/",
        entries.PreviewSubstituteEntryView.as_view(),
    ),
    # Event day
    path("tournaments/<slug:tournament>/day/", event_day.EventDayView.as_view()),
    path("next-games/", event_day.NextGamesView.as_view()),
    path("tournaments/<slug:tournament>/close/", event_day.CloseEventView.as_view()),
    path("tournaments/<slug:tournament>/reopen/", event_day.ReopenEventView.as_view()),
    path(
        "tournaments/<slug:tournament>/report/", event_day.ClosingReportView.as_view()
    ),
    # Exports
    path(
        "tournaments/<slug:tournament>/exports/<slug:table>/",
        exports.ExportTableView.as_view(),
    ),
    path(
        "stages/<slug:stage>/exports/<slug:table>/",
        exports.ExportStageTableView.as_view(),
    ),
    path("stages/<slug:stage>/sharing/", exports.ShareStageView.as_view()),
    path(
        "leagues/<slug:league>/exports/audit/", exports.ExportLeagueAuditView.as_view()
    ),
    path("leagues/<slug:league>/website/", exports.WebsiteView.as_view()),
    path("leagues/<slug:league>/export/", exports.ExportWholeLeagueView.as_view()),
    # Imports
    path("tournaments/<slug:tournament>/imports/", imports.ImportView.as_view()),
    path(
        "tournaments/<slug:tournament>/imports/preview/",
        imports.PreviewImportView.as_view(),
    ),
    path("imports/<slug:kind>/template/", imports.ImportTemplateView.as_view()),
    # Installation
    path("installation/", installation.InstallationView.as_view()),
    path("installation/founders/", installation.FoundersView.as_view()),
    path("installation/backup/", installation.DownloadBackupView.as_view()),
    path("installation/backups/", installation.BackUpNowView.as_view()),
    path("installation/second-folder/", installation.SetSecondFolderView.as_view()),
    path("installation/hall/", laptop.HallView.as_view()),
    path("installation/mail/", laptop.MailView.as_view()),
    path("installation/reset-links/", laptop.ResetLinkView.as_view()),
    path("installation/shut-down/", laptop.ShutDownView.as_view()),
    # People
    path("people/<slug:person>/", people.PersonView.as_view()),
    path("roles/<slug:role>/", people.RoleView.as_view()),
    path("people/<slug:person>/merge/", people.MergeDuplicateView.as_view()),
    path("people/<slug:person>/unlink/", people.UnlinkPersonView.as_view()),
    path("people/<slug:person>/anonymise/", people.AnonymisePersonView.as_view()),
    # Todos
    path("tasks/", todos.TodosView.as_view()),
    # Tournaments
    path("tournaments/<slug:tournament>/", tournaments.TournamentView.as_view()),
]

urlpatterns = [
    path("v1/", include("tournaments.api.urls")),
    path("v1/", include("games.api.urls")),
    path("v1/", include("inspections.api.urls")),
    path("v1/", include("league.api.urls")),
    path("v1/", include(shared_routes)),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path(
        "docs/",
        SpectacularSwaggerSplitView.as_view(template_name="boardtime/api.html"),
        name="api_docs",
    ),
]
