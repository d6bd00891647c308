from django.urls import path

from games.api.views import (
    awards,
    calling,
    circuits,
    contests,
    crews,
    kicks,
    online,
    paper_results,
    play_charts,
    protests,
    ratings,
    reference,
    results,
    rulings,
    seeding,
    sheets,
    signatures,
    statistics,
    strategy,
    write_ups,
)

urlpatterns = [
    # Results
    path("matches/<slug:match>/result/", results.GiveResultView.as_view()),
    path(
        "matches/<slug:match>/result/preview/", results.PreviewGiveResultView.as_view()
    ),
    path("matches/<slug:match>/void/", results.VoidMatchView.as_view()),
    path("matches/<slug:match>/void/preview/", results.PreviewVoidMatchView.as_view()),
    path("matches/<slug:match>/reset/", results.ResetMatchView.as_view()),
    path(
        "matches/<slug:match>/reset/preview/", results.PreviewResetMatchView.as_view()
    ),
    # Sheets
    path("matches/<slug:match>/game/", sheets.GameView.as_view()),
    path("boards/<slug:board>/game/", sheets.GameOnBoardView.as_view()),
    path("matches/<slug:match>/events/", sheets.EventsView.as_view()),
    path("matches/<slug:match>/late-events/", sheets.LateEventsView.as_view()),
    path("matches/<slug:match>/rulings/", sheets.GameRulingsView.as_view()),
    path("matches/<slug:match>/move/", sheets.MoveToBoardView.as_view()),
    path("event-types/", sheets.EventTypesView.as_view()),
    path("time/", sheets.TimeView.as_view()),
    path("matches/<slug:match>/time/", sheets.GameTimeView.as_view()),
    # Calling
    path(
        "tournaments/<slug:tournament>/schedule/calling/",
        calling.SetCallingView.as_view(),
    ),
    # Crews
    path("matches/<slug:match>/crew/", crews.CrewView.as_view()),
    # Kicks
    path("tournaments/<slug:tournament>/kick-charts/", kicks.KickChartsView.as_view()),
    path("matches/<slug:match>/kicks/", kicks.KicksView.as_view()),
    path("kicks/<slug:kick>/override/", kicks.OverrideKickoffView.as_view()),
    # Football Strategy
    path("matches/<slug:match>/turn/", strategy.TurnView.as_view()),
    path("matches/<slug:match>/calls/", strategy.CallsView.as_view()),
    path("matches/<slug:match>/turns/", strategy.PlayedTurnsView.as_view()),
    path("matches/<slug:match>/presence/", strategy.PresenceView.as_view()),
    path("practice-games/", strategy.PracticeGamesView.as_view()),
    path("practice-games/<slug:practice>/turn/", strategy.PracticeTurnView.as_view()),
    path("practice-games/<slug:practice>/calls/", strategy.PracticeCallsView.as_view()),
    path("practice-games/<slug:practice>/turns/", strategy.PracticeTurnsView.as_view()),
    path(
        "tournaments/<slug:tournament>/play-charts/",
        play_charts.PlayChartsView.as_view(),
    ),
    path(
        "tournaments/<slug:tournament>/play-charts/preview/",
        play_charts.PreviewPlayChartView.as_view(),
    ),
    path("play-charts/<slug:play_chart>/", play_charts.PlayChartView.as_view()),
    # Statistics and write-ups
    path(
        "tournaments/<slug:tournament>/leaders/",
        statistics.TournamentLeadersView.as_view(),
    ),
    path("leagues/<slug:league>/leaders/", statistics.LeagueLeadersView.as_view()),
    path(
        "tournaments/<slug:tournament>/stats/", statistics.TournamentStatsView.as_view()
    ),
    path("leagues/<slug:league>/stats/", statistics.LeagueStatsView.as_view()),
    path("leagues/<slug:league>/records/", statistics.RecordBookView.as_view()),
    path("leagues/<slug:league>/champions/", statistics.ChampionsView.as_view()),
    path("matches/<slug:match>/box-score/", write_ups.BoxScoreView.as_view()),
    path("matches/<slug:match>/recap/", write_ups.RecapView.as_view()),
    path("matches/<slug:match>/photos/", write_ups.GamePhotosView.as_view()),
    path(
        "matches/<slug:match>/photos/<slug:photo>/", write_ups.GamePhotoView.as_view()
    ),
    # Online
    path("matches/<slug:match>/arrangements/", online.ArrangementsView.as_view()),
    path("matches/<slug:match>/proposals/", online.ProposeTimeView.as_view()),
    path("proposals/<slug:proposal>/answer/", online.AnswerProposalView.as_view()),
    path("matches/<slug:match>/official/", online.MarkOfficialView.as_view()),
    path("matches/<slug:match>/end/", online.EndGameView.as_view()),
    path("matches/<slug:match>/error-reports/", online.ErrorReportsView.as_view()),
    path("error-reports/<slug:report>/answer/", online.AnswerErrorReportView.as_view()),
    # Paper results
    path(
        "tournaments/<slug:tournament>/paper-results/",
        paper_results.EnterPaperResultsView.as_view(),
    ),
    # Protests
    path("tournaments/<slug:tournament>/protests/", protests.ProtestsView.as_view()),
    path("matches/<slug:match>/protests/", protests.FileProtestView.as_view()),
    path("waivers/<slug:waiver>/appeal/", protests.AppealWaiverView.as_view()),
    path(
        "figures/<slug:figure>/appeal/", protests.AppealFigureInspectionView.as_view()
    ),
    path(
        "equipment/<slug:equipment>/appeal/",
        protests.AppealEquipmentInspectionView.as_view(),
    ),
    path("protests/<slug:protest>/", protests.ProtestView.as_view()),
    path("protests/<slug:protest>/matches/", protests.DependentMatchesView.as_view()),
    path("protests/<slug:protest>/comments/", protests.ProtestRepliesView.as_view()),
    path("protests/<slug:protest>/photos/", protests.ProtestPhotosView.as_view()),
    path(
        "protests/<slug:protest>/photos/<slug:photo>/",
        protests.DownloadProtestPhotoView.as_view(),
    ),
    path("protests/<slug:protest>/appeal/", protests.AppealRulingView.as_view()),
    path("protests/<slug:protest>/referral/", protests.PassProtestUpView.as_view()),
    # Reference
    path(
        "tournaments/<slug:tournament>/reference/",
        reference.QuickReferenceView.as_view(),
    ),
    # Rulings
    path("protests/<slug:protest>/rulings/", rulings.GiveRulingView.as_view()),
    path(
        "protests/<slug:protest>/rulings/preview/", rulings.PreviewRulingView.as_view()
    ),
    path("leagues/<slug:league>/rulings/", rulings.RulingsView.as_view()),
    path("leagues/<slug:league>/rulings/search/", rulings.SearchRulingsView.as_view()),
    path("rulings/<slug:ruling>/", rulings.RulingView.as_view()),
    # Signatures
    path("matches/<slug:match>/signatures/", signatures.SignSheetView.as_view()),
    path("matches/<slug:match>/certification/", signatures.CertifySheetView.as_view()),
    # Awards
    path("leagues/<slug:league>/awards/", awards.AwardsView.as_view()),
    path("leagues/<slug:league>/honors/", awards.LeagueHonorsView.as_view()),
    path("awards/<slug:award>/", awards.AwardView.as_view()),
    path(
        "tournaments/<slug:tournament>/honors/", awards.TournamentHonorsView.as_view()
    ),
    path(
        "tournaments/<slug:tournament>/award-winners/", awards.GiveAwardView.as_view()
    ),
    path("award-winners/<slug:winner>/", awards.TakeBackAwardView.as_view()),
    # Circuits
    path("leagues/<slug:league>/circuits/", circuits.CircuitsView.as_view()),
    path("circuits/<slug:circuit>/", circuits.CircuitView.as_view()),
    path("circuits/<slug:circuit>/stops/", circuits.StopsView.as_view()),
    path("circuits/<slug:circuit>/standings/", circuits.CircuitStandingsView.as_view()),
    path("circuits/<slug:circuit>/qualifiers/", circuits.QualifiersView.as_view()),
    path("circuits/<slug:circuit>/fill-final/", circuits.FillFinalView.as_view()),
    path("stops/<slug:stop>/", circuits.RemoveStopView.as_view()),
    # Contests
    path("tournaments/<slug:tournament>/contests/", contests.ContestsView.as_view()),
    path("contests/<slug:contest>/", contests.ContestView.as_view()),
    path("contests/<slug:contest>/ranking/", contests.ContestRankingView.as_view()),
    path("contests/<slug:contest>/attempts/", contests.RecordAttemptsView.as_view()),
    # Ratings
    path("leagues/<slug:league>/ratings/", ratings.RatingsView.as_view()),
    path(
        "leagues/<slug:league>/ratings/<slug:person>/",
        ratings.RatingHistoryView.as_view(),
    ),
    # Seeding
    path(
        "tournaments/<slug:tournament>/ranked-seeds/", seeding.RankedSeedsView.as_view()
    ),
]
