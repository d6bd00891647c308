from django.urls import path

from games.views import console, live, protests, results, sheets

urlpatterns = [
    path("games/<slug:match>/", results.detail, name="match"),
    path("games/<slug:match>/score/", results.enter, name="result_enter"),
    path("games/<slug:match>/confirm/", results.confirm, name="result_confirm"),
    path("games/<slug:match>/void/", results.void, name="game_void"),
    path("games/<slug:match>/reset/", results.reset, name="game_reset"),
    path("games/<slug:match>/protest/", protests.file, name="protest_file"),
    path("tournaments/<slug:tournament>/protests/", protests.protest_list, name="protests"),
    path("protests/<slug:protest>/", protests.detail, name="protest"),
    path("games/<slug:match>/console/", console.console, name="console"),
    path("games/<slug:match>/clocks/", console.clocks, name="clocks"),
    path("games/<slug:match>/move/", console.move, name="game_move"),
    path("games/<slug:match>/crew/", console.crew, name="crew"),
    path("games/<slug:match>/sheet/", sheets.detail, name="sheet"),
    path("games/<slug:match>/sign/", sheets.sign, name="sheet_sign"),
    path("games/<slug:match>/certify/", sheets.certify, name="sheet_certify"),
    path("games/<slug:match>/stats/", live.stats, name="game_stats"),
    path("games/<slug:match>/scoreboard/", live.game_screen, name="game_scoreboard"),
    path("games/<slug:match>/overlay/", live.game_screen, {"look": "overlay"}, name="game_overlay"),
    path("boards/<slug:board>/scoreboard/", live.board_screen, name="board_scoreboard"),
    path("boards/<slug:board>/overlay/", live.board_screen, {"look": "overlay"}, name="board_overlay"),
    path("tournaments/<slug:tournament>/live/", live.screens, name="scoreboards"),
    path("tournaments/<slug:tournament>/leaders/", live.tournament_leaders, name="leaders"),
    path("tournaments/<slug:tournament>/reference/", console.quick_reference, name="reference"),
    path("leagues/<slug:league>/leaders/", live.league_leaders, name="league_leaders"),
]
