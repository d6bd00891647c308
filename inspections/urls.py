from django.urls import path

from inspections.views import inspections, rosters, waivers

urlpatterns = [
    path("teams/<slug:entry>/figures/fill/", rosters.fill, name="roster_fill"),
    path("teams/<slug:entry>/figures/new/", rosters.add, name="figure_add"),
    path("figures/<slug:figure>/", rosters.detail, name="figure"),
    path("figures/<slug:figure>/number/", rosters.renumber, name="figure_renumber"),
    path("figures/<slug:figure>/withdraw/", rosters.withdraw, name="figure_withdraw"),
    path("tournaments/<slug:tournament>/inspection/", inspections.progress, name="inspection_progress"),
    path("teams/<slug:entry>/inspect/", inspections.tray, name="inspection_tray"),
    path("tournaments/<slug:tournament>/waivers/", waivers.waiver_list, name="waivers"),
    path("figures/<slug:figure>/waiver/", waivers.ask, name="waiver_request"),
    path("waivers/<slug:waiver>/", waivers.detail, name="waiver"),
]
