//! The case book, played through the real binary. Each test is named for its rule.

mod book;
mod play;
#[path = "../support/mod.rs"]
mod support;

macro_rules! cases {
    ($($id:literal $name:ident)*) => {
        $(#[test] fn $name() { play::play(&book::case($id)); })*

        #[test]
        fn every_case_has_its_test() {
            assert_eq!(book::ids(), [$($id.to_owned()),*].into());
        }
    };
}

cases! {
    "1.5a" rule_1_5a_with_diagonal_contact_a_corner_stops_the_march
    "2.3a" rule_2_3a_the_size_of_a_point_is_a_setting
    "2.4a" rule_2_4a_guns_alone_go_at_the_pace_of_foot
    "2.5a" rule_2_5a_a_headquarters_rides_through_friends
    "2.5b" rule_2_5b_a_headquarters_that_is_overrun_goes_to_the_nearest_corps
    "3.1a" rule_3_1a_a_retreat_that_names_nothing_makes_for_the_base
    "3.2a" rule_3_2a_a_long_march_goes_on_without_new_orders
    "3.2b" rule_3_2b_a_new_order_replaces_the_old
    "3.3a" rule_3_3a_then_hold_takes_over_on_arrival
    "3.3b" rule_3_3b_a_corps_told_to_hold_where_it_stands_still_rests
    "3.4a" rule_3_4a_the_fall_back_outlives_the_march
    "3.5a" rule_3_5a_the_road_round_is_quicker_than_the_woods
    "3.5b" rule_3_5b_of_equal_routes
    "3.5c" rule_3_5c_a_river_is_crossed_at_the_bridge
    "4.2a" rule_4_2a_foot_marches_three_by_road
    "4.2b" rule_4_2b_cavalry_marches_six_by_road
    "4.2c" rule_4_2c_the_hours_of_a_step_are_settings
    "4.3a" rule_4_3a_a_step_that_would_end_after_dark_is_not_made
    "4.4a" rule_4_4a_a_column_follows_its_head
    "4.4b" rule_4_4b_a_halted_friend_blocks_the_road_and_all_behind
    "4.4c" rule_4_4c_friends_change_places
    "4.4d" rule_4_4d_waiting_for_a_slower_friend_costs_the_hours_waited
    "4.4e" rule_4_4e_with_stacking_at_two
    "4.4f" rule_4_4f_four_friends_move_in_a_ring
    "4.5a" rule_4_5a_at_the_same_hour
    "4.5b" rule_4_5b_enemies_want_one_square
    "4.5c" rule_4_5c_friends_changing_places_go_first
    "4.5d" rule_4_5d_between_friends
    "4.5e" rule_4_5e_the_longest_wait_goes_before_the_road
    "4.6a" rule_4_6a_a_recce_stops_short_of_the_enemy
    "4.6b" rule_4_6b_a_campaign_may_make_move_cautious_too
    "4.6c" rule_4_6c_a_troop_of_horse_cannot_pin_an_army_day_after_day
    "4.6d" rule_4_6d_a_broken_corps_is_cautious_even_on_attack
    "4.7a" rule_4_7a_enemies_ordered_onto_each_others_squares_fight
    "4.7b" rule_4_7b_a_corps_breaks_off_at_dawn
    "5.1a" rule_5_1a_contact_stops_the_march
    "5.1b" rule_5_1b_a_corner_is_not_contact
    "5.1c" rule_5_1c_marching_past_an_enemys_flank_is_contact
    "5.1d" rule_5_1d_an_enemy_on_a_slower_step_is_caught_before_it_leaves
    "5.1e" rule_5_1e_an_enemy_that_steps_away_at_the_same_hour_is_not_caught
    "5.2a" rule_5_2a_a_meeting_engagement
    "5.3a" rule_5_3a_in_a_corner_of_the_map_the_table_slides_inward
    "5.4a" rule_5_4a_corps_on_the_table_take_part
    "5.4b" rule_5_4b_a_front_of_four_makes_one_battle_of_three_a_side_and_one_of
    "5.4c" rule_5_4c_a_scout_on_the_table_that_is_in_no_contact_is_left_out
    "5.5a" rule_5_5a_a_corps_that_arrives_behind_the_defender_comes_on_late_by_the
    "6.2a" rule_6_2a_a_halted_corps_withdraws_from_two_to_one
    "6.2b" rule_6_2b_engage_stands_at_three_to_two
    "6.2c" rule_6_2c_a_broken_corps_withdraws_whatever_its_orders
    "6.2d" rule_6_2d_with_nowhere_to_go_a_corps_fights
    "6.2e" rule_6_2e_the_odds_at_which_an_order_withdraws_are_settings
    "6.3a" rule_6_3a_both_sides_withdraw
    "6.3b" rule_6_3b_a_scout_driven_in_does_not_take_the_army_with_it
    "6.4a" rule_6_4a_four_corps_against_three_go_to_the_table
    "6.4b" rule_6_4b_exactly_three_to_two_in_men_goes_to_the_chart
    "6.4c" rule_6_4c_just_short_of_three_to_two_goes_to_the_table
    "6.4d" rule_6_4d_counted_in_corps
    "6.4e" rule_6_4e_two_remnants_are_not_stronger_than_one_whole_corps
    "6.4f" rule_6_4f_a_remnant_does_not_make_it_two_corps_to_one
    "7.1a" rule_7_1a_a_nine_costs_800_men_against_2
    "7.1b" rule_7_1b_a_twelve_costs_cavalry
    "7.1c" rule_7_1c_the_program_rolls_at_once_unless_told_not_to
    "7.1d" rule_7_1d_a_battle_of_enough_corps_waits_for_the_umpires_word
    "7.2a" rule_7_2a_losses_stop_at_what_there_is
    "7.5a" rule_7_5a_arrivals_by_road_on_moves_1
    "7.6a" rule_7_6a_reports_that_cannot_be_true_change_nothing
    "7.6b" rule_7_6b_a_brigades_last_point_may_be_a_part_of_one
    "8.1a" rule_8_1a_no_retreat_into_a_river_or_mountains
    "8.2a" rule_8_2a_the_players_own_line_of_retreat_comes_first
    "8.2b" rule_8_2b_a_beaten_column_goes_back_rear_first
    "8.2c" rule_8_2c_a_friend_behind_sends_the_loser_sideways
    "8.2d" rule_8_2d_hemmed_in_by_a_friend
    "8.2e" rule_8_2e_a_distant_fall_back_gives_the_direction
    "8.2f" rule_8_2f_a_fall_back_is_no_way_to_slip_past_the_enemy
    "8.3a" rule_8_3a_a_corps_that_is_only_withdrawing_stays
    "8.4a" rule_8_4a_the_winner_rallies_by_first_light
    "8.4b" rule_8_4b_after_a_draw_both_stay_and_rally
    "9.1a" rule_9_1a_no_replacements_on_the_march
    "9.2a" rule_9_2a_one_point_a_day_to_the_neediest
    "9.2b" rule_9_2b_the_brigade_that_the_order_asks_for_comes_before_the_neediest
    "12a" rule_12a_in_the_light_variant_no_loss_is_carried
}
