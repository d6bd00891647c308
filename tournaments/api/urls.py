from django.urls import path

from tournaments.api.views import (
    adjustments,
    announcements,
    arrangements,
    boards,
    cards,
    committee,
    deadlines,
    desk,
    duties,
    forecasts,
    history,
    looks,
    matches,
    messages,
    pairings,
    people,
    questions,
    results,
    roles,
    schedules,
    sign_ups,
    stages,
    standings,
    tournaments,
    windows,
)

urlpatterns = [
    # Matches
    path("tournaments/<slug:tournament>/matches/", matches.MatchesView.as_view()),
    path("matches/<slug:match>/", matches.MatchView.as_view()),
    path("matches/<slug:match>/postpone/", matches.PostponeMatchView.as_view()),
    # Results
    path("matches/<slug:match>/results/", results.ResultRevisionsView.as_view()),
    # Adjustments
    path("stages/<slug:stage>/adjustments/", adjustments.AdjustmentsView.as_view()),
    path(
        "stages/<slug:stage>/adjustments/preview/",
        adjustments.PreviewAdjustmentView.as_view(),
    ),
    path(
        "adjustments/<slug:adjustment>/lift/", adjustments.LiftAdjustmentView.as_view()
    ),
    path(
        "adjustments/<slug:adjustment>/lift/preview/",
        adjustments.PreviewLiftAdjustmentView.as_view(),
    ),
    # Arrangements
    path(
        "tournaments/<slug:tournament>/arrangement/",
        arrangements.ArrangeFieldView.as_view(),
    ),
    # Announcements
    path(
        "tournaments/<slug:tournament>/announcements/",
        announcements.AnnouncementsView.as_view(),
    ),
    path("leagues/<slug:league>/news/", announcements.LeagueNewsView.as_view()),
    path(
        "announcements/<slug:announcement>/", announcements.AnnouncementView.as_view()
    ),
    path(
        "announcements/<slug:announcement>/photos/",
        announcements.NewsPhotosView.as_view(),
    ),
    path(
        "announcements/<slug:announcement>/photos/<slug:photo>/",
        announcements.NewsPhotoView.as_view(),
    ),
    # Looks
    path("entries/<slug:entry>/logo/", looks.LogoView.as_view()),
    path("entries/<slug:entry>/photos/", looks.TeamPhotosView.as_view()),
    path("entries/<slug:entry>/photos/<slug:photo>/", looks.TeamPhotoView.as_view()),
    # Registration
    path("tournaments/<slug:tournament>/questions/", questions.QuestionsView.as_view()),
    path("questions/<slug:question>/", questions.QuestionView.as_view()),
    path("entries/<slug:entry>/answers/", questions.AnswersView.as_view()),
    path("tournaments/<slug:tournament>/sign-ups/", sign_ups.SignUpsView.as_view()),
    path(
        "tournaments/<slug:tournament>/invitations/", sign_ups.InvitationsView.as_view()
    ),
    path("tournaments/<slug:tournament>/cards/", cards.CardsView.as_view()),
    path("cards/<slug:card>/", cards.CardView.as_view()),
    path("tournaments/<slug:tournament>/walk-ins/", desk.WalkInsView.as_view()),
    path("tournaments/<slug:tournament>/fees/", desk.FeesView.as_view()),
    path("entries/<slug:entry>/payments/", desk.PaymentsView.as_view()),
    path("payments/<slug:payment>/", desk.PaymentView.as_view()),
    path("entries/<slug:entry>/note/", desk.DeskNoteView.as_view()),
    # Boards
    path("boards/<slug:board>/", boards.BoardView.as_view()),
    path("boards/<slug:board>/out/", boards.TakeBoardOutView.as_view()),
    path("tournaments/<slug:tournament>/boards/", boards.BoardsView.as_view()),
    # Committee
    path(
        "editions/<slug:edition>/cancel/", committee.CancelRulebookEditionView.as_view()
    ),
    path(
        "tournaments/<slug:tournament>/feedback/",
        committee.AskDirectorsForFeedbackView.as_view(),
    ),
    path("matters/<slug:matter>/adoption/", committee.AdoptProposalView.as_view()),
    # Deadlines
    path(
        "tournaments/<slug:tournament>/deadline-settings/",
        deadlines.DeadlineSettingsView.as_view(),
    ),
    path("stages/<slug:stage>/play-by/", deadlines.SetRoundDeadlineView.as_view()),
    path(
        "tournaments/<slug:tournament>/make-up-day/", schedules.MakeUpDayView.as_view()
    ),
    # Duties
    path("matches/<slug:match>/crew/offers/", duties.FreeOfficialsView.as_view()),
    path("tournaments/<slug:tournament>/duties/", duties.ShareOutDutiesView.as_view()),
    # Forecasts
    path(
        "tournaments/<slug:tournament>/schedule/comparisons/",
        forecasts.CompareFormatsView.as_view(),
    ),
    path("tournaments/<slug:tournament>/forecast/", forecasts.ForecastView.as_view()),
    # History
    path("entries/<slug:entry>/history/", history.HistoryView.as_view()),
    path(
        "entries/<slug:entry>/against/<slug:rival>/", history.HeadToHeadView.as_view()
    ),
    # Messages
    path("tournaments/<slug:tournament>/groups/", messages.GroupsView.as_view()),
    path("tournaments/<slug:tournament>/messages/", messages.SendMessageView.as_view()),
    # Pairings
    path("matches/<slug:match>/pairing/", pairings.SetPairingView.as_view()),
    path("stages/<slug:stage>/matches/", pairings.AddMatchView.as_view()),
    path("tournaments/<slug:tournament>/kept-apart/", pairings.KeptApartView.as_view()),
    path("kept-apart/<slug:pair>/", pairings.LetMeetView.as_view()),
    # People
    path("leagues/<slug:league>/people/", people.PeopleView.as_view()),
    path("people/<slug:person>/invitations/", people.InvitePersonView.as_view()),
    path("entries/<slug:entry>/claims/", people.ClaimCoachView.as_view()),
    # Roles
    path("leagues/<slug:league>/roles/", roles.RolesView.as_view()),
    # Schedules
    path("tournaments/<slug:tournament>/schedule/", schedules.ScheduleView.as_view()),
    path(
        "tournaments/<slug:tournament>/schedule/season/",
        schedules.PlanSeasonView.as_view(),
    ),
    path("matches/<slug:match>/draft/", schedules.MoveMatchInDraftView.as_view()),
    path(
        "tournaments/<slug:tournament>/schedule/publish/",
        schedules.PublishScheduleView.as_view(),
    ),
    path(
        "tournaments/<slug:tournament>/schedule/draft/",
        schedules.DiscardDraftScheduleView.as_view(),
    ),
    path(
        "tournaments/<slug:tournament>/schedule/delay/", schedules.RunLateView.as_view()
    ),
    # Stages
    path("tournaments/<slug:tournament>/stages/", stages.StagesView.as_view()),
    path("stages/<slug:stage>/", stages.StageView.as_view()),
    path("stages/<slug:stage>/preview/", stages.PreviewChangeStageView.as_view()),
    path("stages/<slug:stage>/publish/", stages.PublishStageView.as_view()),
    path("stages/<slug:stage>/end/", stages.EndStageView.as_view()),
    path("stages/<slug:stage>/end/preview/", stages.PreviewEndStageView.as_view()),
    path("stages/<slug:stage>/rounds/", stages.PairSwissRoundView.as_view()),
    path("stages/<slug:stage>/rounds/latest/", stages.DiscardSwissRoundView.as_view()),
    path("stages/<slug:stage>/participants/", stages.ParticipantsView.as_view()),
    path(
        "stages/<slug:stage>/participants/preview/",
        stages.PreviewEnterLateView.as_view(),
    ),
    # Standings
    path("stages/<slug:stage>/standings/", standings.StandingsView.as_view()),
    path("stages/<slug:stage>/lots/", standings.ReplaceLotsView.as_view()),
    path(
        "stages/<slug:stage>/lots/preview/", standings.PreviewReplaceLotsView.as_view()
    ),
    # Tournaments
    path("leagues/<slug:league>/tournaments/", tournaments.TournamentsView.as_view()),
    path(
        "tournaments/<slug:tournament>/audit/",
        tournaments.TournamentAuditView.as_view(),
    ),
    # Windows
    path("tournaments/<slug:tournament>/windows/", windows.WindowsView.as_view()),
    path("windows/<slug:window>/", windows.RemoveWindowView.as_view()),
]
