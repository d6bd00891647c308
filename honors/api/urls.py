from django.urls import path

from honors.api.views import awards, circuits, contests, ratings, seeding

urlpatterns = [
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
