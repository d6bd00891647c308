from django.urls import path

from inspections.api.views import (
    copying,
    equipment,
    exceptions,
    figures,
    inspections,
    metal,
    queue,
    scales,
    station,
    substances,
    tablets,
    waivers,
)

urlpatterns = [
    # Copying
    path("tournaments/<slug:tournament>/copies/", copying.CopyTournamentView.as_view()),
    # Scales
    path(
        "tournaments/<slug:tournament>/scale-checks/", scales.ScaleChecksView.as_view()
    ),
    path("scale-checks/<slug:check>/figures/", scales.DoubtedFiguresView.as_view()),
    path("scale-checks/<slug:check>/recall/", scales.CallBackView.as_view()),
    path(
        "scale-checks/<slug:check>/take-back/", scales.TakeBackScaleCheckView.as_view()
    ),
    # Equipment
    path(
        "tournaments/<slug:tournament>/equipment/",
        equipment.EquipmentListView.as_view(),
    ),
    path("equipment/<slug:equipment>/", equipment.EquipmentView.as_view()),
    path(
        "equipment/<slug:equipment>/withdraw/",
        equipment.WithdrawEquipmentView.as_view(),
    ),
    path(
        "equipment/<slug:equipment>/restore/", equipment.RestoreEquipmentView.as_view()
    ),
    path(
        "equipment/<slug:equipment>/inspections/",
        equipment.EquipmentInspectionsView.as_view(),
    ),
    # Exceptions
    path(
        "tournaments/<slug:tournament>/exceptions/preview/",
        exceptions.PreviewExceptionView.as_view(),
    ),
    path(
        "tournaments/<slug:tournament>/exceptions/",
        exceptions.MakeExceptionView.as_view(),
    ),
    # Figures
    path("entries/<slug:entry>/figures/", figures.FiguresView.as_view()),
    path("entries/<slug:entry>/figures/minimum/", figures.FillRosterView.as_view()),
    path("figures/<slug:figure>/", figures.FigureView.as_view()),
    path("figures/<slug:figure>/withdraw/", figures.WithdrawFigureView.as_view()),
    path("entries/<slug:entry>/figures/reuse/", figures.ReuseRosterView.as_view()),
    path("entries/<slug:entry>/clearance/", figures.ClearanceView.as_view()),
    path("figures/<slug:figure>/altered/", figures.ReportAlterationView.as_view()),
    path("figures/<slug:figure>/recall/", figures.RecallFigureView.as_view()),
    path("figures/<slug:figure>/disqualify/", figures.DisqualifyFigureView.as_view()),
    path("figures/<slug:figure>/reinstate/", figures.ReinstateFigureView.as_view()),
    # Inspections
    path("figures/<slug:figure>/inspections/", inspections.InspectionsView.as_view()),
    path("entries/<slug:entry>/inspections/", inspections.RecordTrayView.as_view()),
    # Metal
    path("entries/<slug:entry>/metal-checks/", metal.MetalChecksView.as_view()),
    # Queue
    path(
        "tournaments/<slug:tournament>/inspection/",
        queue.InspectionProgressView.as_view(),
    ),
    path(
        "tournaments/<slug:tournament>/inspection/recall/",
        queue.RecallTeamsView.as_view(),
    ),
    path("entries/<slug:entry>/queue/", queue.QueueView.as_view()),
    # Station
    path("tournaments/<slug:tournament>/station/", station.LoadStationView.as_view()),
    path("entries/<slug:entry>/station/call/", station.CallTeamView.as_view()),
    path(
        "entries/<slug:entry>/station/roster/",
        station.FillRosterAtStationView.as_view(),
    ),
    path(
        "figures/<slug:figure>/station/disqualify/",
        station.DisqualifyAtStationView.as_view(),
    ),
    path(
        "figures/<slug:figure>/station/waivers/",
        station.RequestWaiversAtStationView.as_view(),
    ),
    path(
        "entries/<slug:entry>/station/inspections/",
        station.UploadInspectionView.as_view(),
    ),
    path("entries/<slug:entry>/station/metal/", station.UploadMetalCheckView.as_view()),
    # Substances
    path(
        "tournaments/<slug:tournament>/substances/",
        substances.SubstanceRequestsView.as_view(),
    ),
    path(
        "tournaments/<slug:tournament>/substances/approved/",
        substances.ApprovedSubstancesView.as_view(),
    ),
    path("substances/<slug:id>/", substances.SubstanceView.as_view()),
    path("substances/<slug:id>/decision/", substances.DecideSubstanceView.as_view()),
    path("substances/<slug:id>/withdraw/", substances.WithdrawSubstanceView.as_view()),
    path("substances/<slug:id>/revoke/", substances.RevokeSubstanceView.as_view()),
    path("substances/<slug:id>/comments/", substances.SubstanceCommentsView.as_view()),
    path("substances/<slug:id>/photos/", substances.SubstancePhotosView.as_view()),
    path(
        "substances/<slug:id>/photos/<slug:photo>/",
        substances.DownloadSubstancePhotoView.as_view(),
    ),
    # Tablets
    path("tournaments/<slug:tournament>/tablets/", tablets.TabletsView.as_view()),
    path("tablets/<slug:tablet>/revoke/", tablets.RevokeTabletView.as_view()),
    path("tournaments/<slug:tournament>/pins/", tablets.SetTabletPinView.as_view()),
    path(
        "tournaments/<slug:tournament>/held-uploads/", tablets.HeldUploadsView.as_view()
    ),
    path("held-uploads/<slug:upload>/review/", tablets.ReviewHeldUploadView.as_view()),
    # Waivers
    path("tournaments/<slug:tournament>/waivers/", waivers.WaiversView.as_view()),
    path("figures/<slug:figure>/waivers/", waivers.RequestWaiverView.as_view()),
    path(
        "equipment/<slug:equipment>/waivers/",
        waivers.RequestEquipmentWaiverView.as_view(),
    ),
    path("waivers/<slug:id>/", waivers.WaiverView.as_view()),
    path("waivers/<slug:id>/decision/", waivers.DecideWaiverView.as_view()),
    path("waivers/<slug:id>/withdraw/", waivers.WithdrawWaiverView.as_view()),
    path("waivers/<slug:id>/revoke/", waivers.RevokeWaiverView.as_view()),
    path("waivers/<slug:id>/comments/", waivers.WaiverCommentsView.as_view()),
    path("waivers/<slug:id>/photos/", waivers.WaiverPhotosView.as_view()),
    path(
        "waivers/<slug:id>/photos/<slug:photo>/",
        waivers.DownloadWaiverPhotoView.as_view(),
    ),
]
