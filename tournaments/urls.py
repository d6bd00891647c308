from django.urls import path

from tournaments.views import (
    announcements,
    card_sign_in,
    cards,
    committee,
    messages,
    roles,
    tournaments,
)
from tournaments.views.draws import pairings, stages
from tournaments.views.entries import (
    attendance,
    desk,
    entries,
    history,
    invitations,
    looks,
    payments,
    registration,
)
from tournaments.views.results import adjustments, matches
from tournaments.views.scheduling import (
    boards,
    calendars,
    delays,
    duties,
    schedules,
    timetables,
    windows,
)

urlpatterns = [
    path("calendars/<slug:token>/games.ics", calendars.feed, name="calendar_feed"),
    path("tournaments/<slug:tournament>/write/", messages.write, name="message_write"),
    path("leagues/<slug:league>/news/", announcements.league_news, name="news"),
    path("leagues/<slug:league>/news/new/", announcements.post_news, name="news_post"),
    path("news/<slug:announcement>/", announcements.news_item, name="news_item"),
    path("news/<slug:announcement>/edit/", announcements.edit, name="news_edit"),
    path("news/<slug:announcement>/delete/", announcements.delete, name="news_delete"),
    path("news/<slug:announcement>/photos/<slug:photo>/", announcements.photo),
    path("teams/<slug:entry>/look/", looks.edit, name="entry_look"),
    path("teams/<slug:entry>/photos/<slug:photo>/", looks.photo),
    path(
        "leagues/<slug:league>/past-seasons/new/",
        tournaments.past_season,
        name="past_season",
    ),
    path(
        "leagues/<slug:league>/tournaments/new/",
        tournaments.create,
        name="tournament_create",
    ),
    path(
        "tournaments/<slug:tournament>/settings/",
        tournaments.settings,
        name="tournament_settings",
    ),
    path(
        "tournaments/<slug:tournament>/audit/",
        tournaments.audit,
        name="tournament_audit",
    ),
    path("tournaments/<slug:tournament>/staff/", roles.staff, name="staff"),
    path(
        "tournaments/<slug:tournament>/invite/<slug:person>/",
        roles.invite,
        name="tournament_invite",
    ),
    path("tournaments/<slug:tournament>/register/", entries.register, name="register"),
    path("tournaments/<slug:tournament>/teams/new/", entries.add, name="entry_add"),
    path("teams/<slug:entry>/withdraw/", attendance.withdraw, name="entry_withdraw"),
    path("teams/<slug:entry>/admit/", attendance.admit, name="entry_admit"),
    path("teams/<slug:entry>/replace/", attendance.substitute, name="entry_substitute"),
    path("teams/<slug:entry>/check-in/", attendance.check_in, name="entry_check_in"),
    path("tournaments/<slug:tournament>/check-in/", desk.desk, name="check_in_desk"),
    path("tournaments/<slug:tournament>/walk-in/", desk.walk_in, name="walk_in"),
    path("teams/<slug:entry>/note/", desk.note, name="entry_note"),
    path("teams/<slug:entry>/payments/", payments.payment_list, name="entry_payments"),
    path("teams/<slug:entry>/payments/paid/", payments.paid, name="entry_paid"),
    path("teams/<slug:entry>/payments/undo/", payments.undo, name="payment_undo"),
    path("teams/<slug:entry>/answers/", registration.answers, name="entry_answers"),
    path("tournaments/<slug:tournament>/sign-up/", entries.sign_up, name="sign_up"),
    path(
        "tournaments/<slug:tournament>/registration/",
        registration.setup,
        name="registration",
    ),
    path(
        "tournaments/<slug:tournament>/questions/new/",
        registration.add_question,
        name="question_add",
    ),
    path(
        "questions/<slug:question>/change/",
        registration.change_question,
        name="question_change",
    ),
    path(
        "questions/<slug:question>/remove/",
        registration.remove_question,
        name="question_remove",
    ),
    path(
        "tournaments/<slug:tournament>/invitations/",
        invitations.invite_everyone,
        name="invite_everyone",
    ),
    path(
        "tournaments/<slug:tournament>/invitations/cancel/",
        invitations.cancel,
        name="invitations_cancel",
    ),
    path("card/", card_sign_in.type_code, name="card_code"),
    path("card/sign-out/", card_sign_in.leave, name="card_leave"),
    path("card/<slug:token>/", card_sign_in.open_card, name="card_open"),
    path("tournaments/<slug:tournament>/cards/", cards.card_list, name="cards"),
    path(
        "tournaments/<slug:tournament>/cards/print/",
        cards.print_cards,
        name="cards_print",
    ),
    path(
        "tournaments/<slug:tournament>/cards/revoke/",
        cards.revoke_all,
        name="cards_revoke",
    ),
    path("cards/<slug:card>/replace/", cards.replace, name="card_replace"),
    path("cards/<slug:card>/revoke/", cards.revoke, name="card_revoke"),
    path("teams/<slug:entry>/history/", history.history, name="history"),
    path(
        "teams/<slug:entry>/against/<slug:rival>/",
        history.head_to_head,
        name="head_to_head",
    ),
    path("tournaments/<slug:tournament>/placings/", history.placings, name="placings"),
    path(
        "tournaments/<slug:tournament>/keep-apart/",
        pairings.keep_apart,
        name="keep_apart",
    ),
    path("kept-apart/<slug:pair>/remove/", pairings.let_meet, name="let_meet"),
    path("tournaments/<slug:tournament>/draw/", stages.draw, name="stage_draw"),
    path("stages/<slug:stage>/publish/", stages.publish, name="stage_publish"),
    path("stages/<slug:stage>/discard/", stages.discard, name="stage_discard"),
    path(
        "stages/<slug:stage>/table/", stages.table_settings, name="stage_table_settings"
    ),
    path("stages/<slug:stage>/rename/", stages.rename, name="stage_rename"),
    path("stages/<slug:stage>/rounds/", stages.rounds, name="stage_rounds"),
    path("stages/<slug:stage>/lots/", stages.lots, name="stage_lots"),
    path("stages/<slug:stage>/points/", adjustments.overview, name="adjustments"),
    path("points/<slug:adjustment>/undo/", adjustments.lift, name="adjustment_lift"),
    path("stages/<slug:stage>/end/", stages.end, name="stage_end"),
    path("stages/<slug:stage>/reopen/", stages.reopen, name="stage_reopen"),
    path("stages/<slug:stage>/next-round/", stages.pair_round, name="round_pair"),
    path(
        "stages/<slug:stage>/discard-round/", stages.unpair_round, name="round_discard"
    ),
    path("stages/<slug:stage>/late-entry/", attendance.enter_late, name="late_entry"),
    path("stages/<slug:stage>/pairings/", pairings.pairing_list, name="pairings"),
    path("stages/<slug:stage>/games/new/", pairings.add_game, name="game_add"),
    path("games/<slug:match>/pairing/", pairings.edit, name="pairing_edit"),
    path("games/<slug:match>/remove/", pairings.remove_game, name="game_remove"),
    path(
        "tournaments/<slug:tournament>/make-up-day/",
        timetables.make_up_day,
        name="make_up_day",
    ),
    path("games/<slug:match>/postpone/", schedules.postpone, name="game_postpone"),
    path("tournaments/<slug:tournament>/games/", matches.match_list, name="matches"),
    path(
        "tournaments/<slug:tournament>/schedule/", timetables.schedule, name="schedule"
    ),
    path(
        "tournaments/<slug:tournament>/schedule/list/", schedules.places, name="places"
    ),
    path(
        "tournaments/<slug:tournament>/schedule/plan/",
        timetables.plan,
        name="schedule_plan",
    ),
    path(
        "tournaments/<slug:tournament>/schedule/season/",
        timetables.season,
        name="schedule_season",
    ),
    path(
        "tournaments/<slug:tournament>/schedule/compare/",
        timetables.compare,
        name="schedule_compare",
    ),
    path(
        "tournaments/<slug:tournament>/schedule/publish/",
        timetables.publish,
        name="schedule_publish",
    ),
    path(
        "tournaments/<slug:tournament>/schedule/discard/",
        timetables.discard,
        name="schedule_discard",
    ),
    path(
        "tournaments/<slug:tournament>/schedule/late/",
        delays.delay,
        name="schedule_delay",
    ),
    path(
        "tournaments/<slug:tournament>/schedule/board-out/",
        delays.board_out,
        name="board_out",
    ),
    path("tournaments/<slug:tournament>/schedule/hours/", windows.hours, name="hours"),
    path(
        "tournaments/<slug:tournament>/schedule/referees/", duties.duties, name="duties"
    ),
    path("games/<slug:match>/place/", schedules.place, name="game_place"),
    path("teams/<slug:entry>/away/", windows.away, name="away"),
    path("windows/<slug:window>/remove/", windows.remove, name="window_remove"),
    path("tournaments/<slug:tournament>/boards/new/", boards.add, name="boards_add"),
    path("boards/<slug:board>/rename/", boards.rename, name="board_rename"),
    path("boards/<slug:board>/remove/", boards.remove, name="board_remove"),
    path(
        "tournaments/<slug:tournament>/announcements/",
        announcements.announcement_list,
        name="announcements",
    ),
    path(
        "tournaments/<slug:tournament>/announcements/new/",
        announcements.announce,
        name="announce",
    ),
    path(
        "tournaments/<slug:tournament>/feedback/",
        committee.ask_for_feedback,
        name="feedback_ask",
    ),
    path("matters/<slug:matter>/adopt/", committee.adopt, name="matter_adopt"),
]
