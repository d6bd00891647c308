"""A weekend for 24 coaches: six pools, then a bracket of 16.

Each kind of act is done once by clicking from that person's home page. Its repeats go
through the services.
"""

from tests.browser.two_day_event import bracket, pools, run_up, weigh_in
from tests.browser.two_day_event.weekend import Weekend

STORY = (
    run_up.the_director_copies_last_years_event,
    run_up.the_director_publishes_an_exception_and_the_equipment,
    run_up.coaches_register_and_the_25th_waits,
    run_up.the_chair_grants_a_waiver_and_refuses_a_putty,
    run_up.the_director_fills_a_place_and_draws_the_pools,
    run_up.the_director_plans_the_games_and_prints_the_pack,
    weigh_in.the_official_pairs_a_tablet_and_times_the_boards,
    weigh_in.the_desk_checks_teams_in_and_adds_a_child,
    weigh_in.a_tray_is_weighed_and_its_two_failures_come_back,
    weigh_in.a_walk_in_takes_the_empty_place,
    weigh_in.a_clarification_is_posted_as_a_rule,
    pools.the_referee_and_the_timekeeper_start_a_game,
    pools.the_late_coach_forfeits,
    pools.the_referee_scores_and_logs_fallen_tape,
    pools.a_disputed_call_is_heard_at_the_interval,
    pools.everyone_signs_on_the_referees_tablet,
    pools.one_overtime_moves_only_the_games_that_wait_for_it,
    pools.a_score_entered_backwards_is_corrected,
    pools.coaches_with_no_referee_report_and_confirm,
    pools.a_game_leaves_a_board_whose_motor_failed,
    pools.a_three_way_tie_is_explained_and_the_bracket_published,
    bracket.coaches_who_are_out_are_offered_as_referees,
    bracket.hidden_metal_costs_a_game,
    bracket.a_pool_score_is_corrected_and_the_bracket_kept,
    bracket.the_last_eight_are_reweighed_and_one_has_gone_home,
    bracket.the_final_goes_to_overtime,
    bracket.the_director_closes_the_event,
)


def test_a_weekend_from_last_years_event_to_the_closing_report(
    site, club, screens, clock
):
    weekend = Weekend(site, club, screens, clock)
    run_up.last_year(weekend, club)
    for scene in STORY:
        scene(weekend)
