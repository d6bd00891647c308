from django.urls import path

from games.views import protests, results

urlpatterns = [
    path("games/<slug:match>/", results.detail, name="match"),
    path("games/<slug:match>/score/", results.enter, name="result_enter"),
    path("games/<slug:match>/confirm/", results.confirm, name="result_confirm"),
    path("games/<slug:match>/void/", results.void, name="game_void"),
    path("games/<slug:match>/reset/", results.reset, name="game_reset"),
    path("stages/<slug:stage>/import/", results.import_sheet, name="results_import"),
    path("games/<slug:match>/protest/", protests.file, name="protest_file"),
    path("tournaments/<slug:tournament>/protests/", protests.protest_list, name="protests"),
    path("protests/<slug:protest>/", protests.detail, name="protest"),
]
