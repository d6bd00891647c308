from django.urls import path

from league.api.views import (
    accounts,
    audit,
    committee,
    leagues,
    mail,
    notices,
    people,
    preferences,
    rulebooks,
    tokens,
)

urlpatterns = [
    # Accounts
    path("account/address/", accounts.ChangeAddressView.as_view()),
    path("account/address/confirm/", accounts.ConfirmAddressView.as_view()),
    # Audit
    path("leagues/<slug:league>/audit/", audit.LeagueAuditView.as_view()),
    # Committee
    path("leagues/<slug:league>/matters/", committee.CommitteeMattersView.as_view()),
    path("leagues/<slug:league>/proposals/", committee.ProposeAmendmentView.as_view()),
    path("leagues/<slug:league>/questions/", committee.AskQuestionView.as_view()),
    path(
        "leagues/<slug:league>/reports/", committee.ReportToCommissionerView.as_view()
    ),
    path("matters/<slug:matter>/", committee.MatterView.as_view()),
    path("matters/<slug:matter>/comments/", committee.MatterCommentsView.as_view()),
    path("matters/<slug:matter>/votes/", committee.VotesView.as_view()),
    path("matters/<slug:matter>/vote/", committee.OwnVoteView.as_view()),
    path("matters/<slug:matter>/answer/", committee.AnswerMatterView.as_view()),
    path("matters/<slug:matter>/withdraw/", committee.WithdrawMatterView.as_view()),
    # Leagues
    path("leagues/", leagues.LeaguesView.as_view()),
    path("leagues/<slug:league>/", leagues.LeagueView.as_view()),
    path("leagues/<slug:league>/crest/", leagues.CrestView.as_view()),
    path("leagues/<slug:league>/past-champions/", leagues.PastChampionsView.as_view()),
    path("past-champions/<slug:title>/", leagues.PastChampionView.as_view()),
    # Mail
    path("leagues/<slug:league>/failed-mail/", mail.FailedMailView.as_view()),
    path(
        "leagues/<slug:league>/failed-mail/retry/", mail.RetryFailedMailView.as_view()
    ),
    # Notices
    path("notifications/", notices.NotificationsView.as_view()),
    path("notifications/read/", notices.MarkNotificationsReadView.as_view()),
    path(
        "notifications/<slug:notice>/read/", notices.MarkNotificationReadView.as_view()
    ),
    path("notifications/unread/", notices.CountUnreadView.as_view()),
    # People
    path("invitations/accept/", people.AcceptInvitationView.as_view()),
    path("people/", people.OwnPeopleView.as_view()),
    path("leagues/<slug:league>/claims/", people.ClaimsView.as_view()),
    path("claims/<slug:claim>/decision/", people.DecideClaimView.as_view()),
    # Preferences
    path("preferences/", preferences.PreferencesView.as_view()),
    path("calendar/", preferences.CalendarAddressView.as_view()),
    # Rulebooks
    path("leagues/<slug:league>/editions/", rulebooks.RulebookEditionsView.as_view()),
    path("editions/<slug:edition>/", rulebooks.RulebookEditionView.as_view()),
    # Tokens
    path("tokens/", tokens.TokensView.as_view()),
    path("tokens/<slug:api_token>/", tokens.RevokeTokenView.as_view()),
]
