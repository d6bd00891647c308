from django.urls import URLPattern, include, path

from inspections.models import Equipment, Figure, Petition, Substance, Waiver
from inspections.views import (
    copying,
    equipment,
    exceptions,
    inspections,
    items,
    petitions,
    queue,
    rechecks,
    rosters,
    scales,
    station,
    tablets,
    waivers,
)


def petition_pages(model: type[Petition], name: str) -> list[URLPattern]:
    address = f"{name}s/<slug:id>/"
    return [
        path(address, petitions.detail, {"model": model}, name=name),
        path(f"{address}photos/<slug:photo>/", petitions.show_photo, {"model": model}),
        *(
            path(
                f"{address}{word}/", petitions.take_step, {"model": model, "step": step}
            )
            for word, step in petitions.STEPS.items()
        ),
    ]


in_tournament = [
    path("inspection/", queue.progress, name="inspection_progress"),
    path("inspection/recall/", rechecks.recall_teams, name="teams_recall"),
    path("scales/", scales.scale_list, name="scales"),
    path("station/", station.station, name="station"),
    path("equipment/", equipment.equipment_list, name="equipment_list"),
    path("equipment/new/", equipment.add, name="equipment_add"),
    path("equipment/boards/", equipment.list_boards, name="equipment_boards"),
    path("waivers/", waivers.waiver_list, name="waivers"),
    path("substances/new/", waivers.ask_substance, name="substance_request"),
    path("tablets/", tablets.tablet_list, name="tablets"),
    path("tablets/pin/", tablets.set_pin, name="tablet_pin"),
    path("tablets/held/", tablets.review, name="held_uploads"),
]

urlpatterns = [
    path("tournaments/<slug:tournament>/copy/", copying.copy, name="tournament_copy"),
    path(
        "tournaments/<slug:tournament>/exception/",
        exceptions.for_tournament,
        name="exception",
    ),
    path(
        "stages/<slug:stage>/exception/", exceptions.for_stage, name="stage_exception"
    ),
    path("tournaments/<slug:tournament>/", include(in_tournament)),
    path("teams/<slug:entry>/figures/fill/", rosters.fill, name="roster_fill"),
    path("teams/<slug:entry>/figures/reuse/", rosters.reuse, name="roster_reuse"),
    path("teams/<slug:entry>/figures/new/", rosters.add, name="figure_add"),
    path("teams/<slug:entry>/inspect/", inspections.tray, name="inspection_tray"),
    path(
        "teams/<slug:entry>/queue/join/", queue.move, {"join": True}, name="queue_join"
    ),
    path(
        "teams/<slug:entry>/queue/leave/",
        queue.move,
        {"join": False},
        name="queue_leave",
    ),
    path("scale-checks/<slug:check>/", scales.detail, name="scale_check"),
    path("scale-checks/<slug:check>/recall/", scales.call_back, name="scale_recall"),
    path(
        "scale-checks/<slug:check>/undo-recall/",
        scales.undo_call_back,
        name="scale_recall_undo",
    ),
    path(
        "scale-checks/<slug:check>/take-back/",
        scales.take_back,
        name="scale_check_undo",
    ),
    path("figures/<slug:figure>/", items.figure_detail, name="figure"),
    path("figures/<slug:figure>/number/", rosters.renumber, name="figure_renumber"),
    path("figures/<slug:figure>/withdraw/", rosters.withdraw, name="figure_withdraw"),
    path(
        "figures/<slug:id>/inspect/",
        inspections.inspect,
        {"model": Figure},
        name="figure_inspect",
    ),
    path(
        "figures/<slug:id>/waiver/",
        waivers.ask,
        {"model": Figure},
        name="figure_waiver",
    ),
    *(
        path(
            f"figures/<slug:figure>/{word}/",
            rechecks.take_step,
            {"step": step},
            name=f"figure_{word}",
        )
        for word, step in rechecks.STEPS.items()
    ),
    path("equipment/<slug:equipment>/", items.equipment_detail, name="equipment"),
    path(
        "equipment/<slug:equipment>/withdraw/",
        equipment.withdraw,
        name="equipment_withdraw",
    ),
    path(
        "equipment/<slug:equipment>/restore/",
        equipment.restore,
        name="equipment_restore",
    ),
    path(
        "equipment/<slug:id>/inspect/",
        inspections.inspect,
        {"model": Equipment},
        name="equipment_inspect",
    ),
    path(
        "equipment/<slug:id>/waiver/",
        waivers.ask,
        {"model": Equipment},
        name="equipment_waiver",
    ),
    *petition_pages(Waiver, "waiver"),
    *petition_pages(Substance, "substance"),
    path("tablets/<slug:tablet>/revoke/", tablets.revoke, name="tablet_revoke"),
    path("pair/<slug:token>/", tablets.pair, name="tablet_pair"),
    path("tablet/", station.tablet_station, name="tablet"),
    path("station.webmanifest", station.manifest, name="station_manifest"),
]
