//! The judged cases of each problem. Written by `cargo maintain`; do not edit.

cases!(coin_dqn "sample_1" "sample_2" "bomb_just_short_of_the_line" "bomb_just_touches_the_line" "bomb_radius_is_12"
    "draw_is_rejected" "drop_just_in_reach" "drop_out_of_reach_is_passed_over" "drops_land_in_one_frame"
    "error_goes_back_through_old_weight" "error_is_clamped" "error_is_clamped_upwards" "idle_network_stays"
    "idle_units_do_not_learn" "largest_seed" "last_life_ends_the_step" "last_step_is_cut_short" "memory_of_one_step"
    "memory_wraps_around" "narrowest_screen" "nothing_is_caught_after_the_end" "rate_changes_with_the_game"
    "rate_rounds_half_up" "shift_comes_after_the_sum" "shift_rounds_down" "single_frame" "steps_run_on_between_games"
    "target_is_never_renewed" "target_is_renewed_every_step" "untrained_network_plays_too" "width_is_a_power_of_two");
cases!(coin_game "sample_1" "sample_2" "bomb_20_from_the_line_is_no_threat" "bomb_covers_the_leftmost_position"
    "bomb_is_dangerous_for_four_frames" "caught_bomb_leaves_the_plan" "caught_in_its_gone_frame"
    "certain_drops_still_draw" "classic_hybrid_never_plans" "coin_caught_after_its_landing_frame" "dense_hybrid"
    "draw_is_rejected" "greedy_fears_bombs_on_the_way" "hybrid_is_greedy_with_three_coins"
    "hybrid_plans_with_four_coins" "narrowest_screen" "nothing_falls" "paddle_reaches_the_right_wall"
    "plan_ignores_coins_at_the_line" "plan_moves_at_full_speed" "plan_only_moves_the_paddle_can_make"
    "plan_starts_at_the_paddle" "plan_stays_inside_the_right_wall" "plan_tie_goes_left" "random_medium_1"
    "random_small_2" "random_small_3" "rate_rounds_half_up" "two_bombs_take_the_last_life" "width_is_a_power_of_two"
    "zero_percent_still_draws");
cases!(coin_greedy "sample_1" "best_priority_is_negative" "bomb_listed_after_the_coin" "bombs_at_both_ends_count"
    "bombs_twenty_away_do_not_count" "landing_frame_of_a_long_fall" "largest_values" "no_drops" "nothing_in_reach"
    "paddle_stops_at_the_left_wall" "paddle_stops_at_the_right_wall" "priorities_around_zero" "random_medium_1"
    "random_medium_2" "random_small_1" "random_small_2" "random_small_3" "reach_is_exact" "risk_needs_64_bits"
    "tie_takes_the_first_coin" "tie_that_floating_point_breaks");
cases!(coin_landing "sample_1" "already_at_the_line" "far_fall" "floating_point_falls_short" "largest_values"
    "no_drops" "odd_paddle_width" "one_hundredth_short_after_a_long_fall" "radius_counts" "random_medium_1"
    "random_medium_2" "random_small_1" "random_small_2" "random_small_3" "slow_start_under_the_weakest_gravity"
    "ticks_are_not_the_textbook_formula" "touching_is_not_strict_but_gone_is");
cases!(coin_learn "sample_1" "sample_2" "bomb_at_81_is_escaped_to_the_left" "bomb_radius_is_12"
    "coin_counts_until_it_is_gone" "division_rounds_towards_zero" "draw_is_rejected" "exploring_runs_on_between_games"
    "last_life_is_learned_from" "move_is_chosen_after_the_update" "narrowest_screen" "paddle_on_the_edge_of_a_zone"
    "rate_rounds_half_up" "single_frame" "untrained_player_stands_still" "update_alone_decides_the_move"
    "wall_leaves_one_way_out" "width_is_a_power_of_two");
cases!(coin_path "sample_1" "bomb_comes_with_the_coin" "coin_too_far_from_the_start" "drops_share_a_place"
    "every_path_loses" "no_drops" "paddle_cannot_move" "random_medium_1" "random_medium_2" "random_small_1"
    "random_small_2" "random_small_3" "reach_stops_at_the_walls" "single_cell" "ties_go_left"
    "total_below_minus_a_billion" "total_needs_64_bits");
cases!(contest_assignment "sample_1" "a_billion_is_not_infinity" "cheapest_first_is_wrong"
    "columns_of_rows_not_rows_of_columns" "costs_at_both_limits" "every_choice_ties" "long_chain_saves_one"
    "multiplication_table" "near_ties_in_a_product_table_1" "near_ties_in_a_product_table_2"
    "near_ties_in_a_product_table_3" "negative_sum_needs_64_bits" "one_row_ties_and_the_other_does_not"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "single_entry" "sum_needs_64_bits");
cases!(contest_falling_apples "sample_1" "apple_falls_the_whole_way" "apples_stack_on_each_obstacle" "no_room_to_fall"
    "nothing_to_fall" "obstacle_in_the_top_row" "obstacles_do_not_fall" "random_medium_1" "random_small_1"
    "random_small_2" "random_small_3" "resting_apples_stay" "single_apple");
cases!(contest_free_pies "sample_1" "far_and_late" "full_speed_to_the_left" "full_speed_to_the_right"
    "heaviest_is_not_longest" "last_is_not_caught" "more_than_63_pies_1" "more_than_63_pies_2" "more_than_63_pies_3"
    "one_cell_too_far" "one_pie_outdoes_several" "random_medium_1" "random_small_1" "random_small_2" "random_small_3"
    "same_time_and_place" "single_pie" "start_anywhere");
cases!(contest_mayan "sample_1" "crossing_runs_share_a_block" "drag_left_and_fall" "drag_left_into_a_gap"
    "emptied_too_early" "every_move_clears_two_colours" "five_moves_to_gather" "full_column"
    "no_drag_off_the_left_edge" "random_medium_1" "random_small_1" "random_small_2" "random_small_3"
    "right_before_left" "run_of_five" "runs_vanish_in_a_chain" "swap_of_equal_colours" "ten_colours" "two_of_a_colour");
cases!(contest_mole_robot "sample_1" "far_corners_and_late_times" "first_mole_is_best_skipped" "follows_from_the_left"
    "follows_from_the_right" "just_in_time" "last_mole_is_out_of_reach" "long_chain_behind_short_ones"
    "no_diagonal_steps" "one_hit_at_a_time" "one_of_a_crowd_is_just_in_reach" "only_a_later_mole_leads_on"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "single_mole");
cases!(contest_mooyo_mooyo "sample_1" "chain_of_rounds" "columns_do_not_wrap" "corners_do_not_join" "empty_board"
    "exactly_k_vanishes" "fallen_cell_joins_cells_that_stayed" "k_of_one_clears_all" "one_short_of_k"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "regions_vanish_together" "rows_do_not_wrap"
    "two_gaps_in_one_column" "whole_board_is_k");
cases!(contest_snuke_panic "sample_1" "sample_2" "sample_3" "fourth_last_is_in_reach" "just_in_time"
    "largest_is_not_worth_it" "last_is_not_caught" "latest_time" "one_moment_late" "random_medium_1" "random_small_1"
    "random_small_2" "random_small_3" "third_last_is_out_of_reach" "total_needs_64_bits"
    "unreachable_sizes_outgrow_a_billion" "unreachable_snuke_starts_no_chain");
cases!(contest_supermarket "sample_1" "all_due_at_once" "empty_set_is_not_the_end" "latest_slot_is_best"
    "long_chain_of_taken_slots" "random_medium_1" "random_small_1" "random_small_2" "random_small_3"
    "room_for_everything" "second_rush_is_milder" "second_rush_is_worse" "set_split_over_lines" "sets_start_afresh"
    "sold_before_its_deadline");
cases!(contest_whac_a_mole "sample_1" "cases_start_afresh" "empty_steps_still_move" "hammer_goes_two_off_each_side"
    "hammer_leaves_the_board" "longest_swings_to_and_fro" "only_points_on_the_segment" "random_medium_1"
    "random_small_1" "random_small_2" "random_small_3" "reach_is_euclidean" "single_point");
cases!(match_battle "sample_1" "sample_2" "b_wins" "bomb_in_the_corner" "bomb_in_the_middle" "draw_is_rejected"
    "either_tile_may_group" "hammer_on_an_obstacle" "illegal_swaps" "items_by_group_size" "multiplier_grows"
    "multiplier_starts_again" "no_moves" "rainbow_clears_the_whole_colour" "rainbow_on_an_obstacle" "random_medium_1"
    "random_medium_2" "random_small_1" "random_small_2" "random_small_3" "single_cell" "two_threes_are_no_six");
cases!(match_cascade "sample_1" "sample_2" "all_empty" "all_groups_go_at_once" "cleared_cells_group_again"
    "columns_do_not_wrap" "draw_is_rejected" "fall_through_64_empty_cells" "full_clear" "holes_in_other_columns_fill"
    "largest_limit" "largest_seed" "last_draw_that_is_kept" "limit_zero" "obstacles_and_holes_do_not_group"
    "obstacles_fall" "one_colour_fills_the_board" "random_medium_1" "random_medium_2" "random_small_1"
    "random_small_2" "random_small_3" "ring_along_the_edges" "single_cell" "single_column" "stable_on_the_last_round"
    "stable_with_holes" "taller_than_64_rows_1" "taller_than_64_rows_2" "taller_than_64_rows_3");
cases!(match_duel "sample_1" "sample_2" "a_clears_on_past_a_full_b" "a_refills_before_b" "both_empty"
    "draw_is_rejected" "full_clear_against_empty" "groups_overlap_in_part" "largest_limit" "limit_zero"
    "obstacle_breaks_a_pair" "obstacle_lands_on_obstacle" "one_colour_fills_the_board" "only_b_has_a_group"
    "only_b_is_running" "quiet_board_keeps_its_holes" "random_medium_1" "random_medium_2" "random_small_1"
    "random_small_2" "random_small_3" "ring_along_the_edges" "same_cells_cleared" "single_cell"
    "stable_on_the_last_round");
cases!(match_editor "sample_1" "check_after_each_change" "deal_beside_an_existing_group" "deal_looks_all_round"
    "draw_is_rejected" "edit_forgets_redo" "idle_edits_count" "moved_tile_leaves_its_cell" "no_commands"
    "nothing_to_undo_or_redo" "one_colour_left_still_draws" "only_tiles_swap" "random_medium_1" "random_medium_2"
    "random_small_1" "random_small_2" "random_small_3" "redo_draws_nothing" "rows_do_not_wrap"
    "swap_needs_its_own_group" "swap_that_makes_two_groups" "undo_keeps_the_generator");
cases!(match_groups "sample_1" "sample_2" "branches_join_below" "corners_do_not_join" "every_shape_of_three"
    "group_reaches_left_and_up" "obstacles_and_holes_do_not_group" "one_colour_fills_the_board" "pairs_are_no_group"
    "random_medium_1" "random_medium_2" "random_small_1" "random_small_2" "random_small_3" "ring_along_the_edges"
    "rows_do_not_wrap" "single_cell" "single_column");
cases!(mole_activity "sample_1" "hole_falls_idle_between_moles" "ids_rise_whatever_the_starts" "largest_field"
    "no_moles" "no_queries" "random_medium_1" "random_medium_2" "random_small_1" "random_small_2" "random_small_3"
    "rows_and_columns_differ" "shared_hole_counts_once" "window_is_half_open" "window_past_the_game");
cases!(mole_game "sample_1" "sample_2" "draw_in_the_last_full_run_is_kept" "draw_past_the_last_full_run_is_redrawn"
    "gain_is_negative" "gain_is_never_negative_zero" "greedy_is_not_optimal" "halves_round_up" "largest_seeds"
    "negative_half_rounds_away_from_zero" "random_medium_1" "random_medium_2" "random_small_1" "random_small_2"
    "random_small_3" "shortest_game" "travel_hits_nothing" "windows_past_the_game");
cases!(mole_greedy "sample_1" "sample_2" "billion_seconds" "earlier_end_before_higher_score"
    "gone_mole_costs_no_second" "higher_score_then_lower_id" "lower_id_before_earlier_start"
    "most_hits_is_not_best_score" "no_moles" "random_medium_1" "random_medium_2" "random_small_1" "random_small_2"
    "random_small_3" "total_needs_64_bits" "true_end_counts_past_the_game" "window_is_half_open");
cases!(mole_intervals "sample_1" "sample_2" "billion_seconds" "earliest_end_is_not_best" "equal_windows"
    "highest_score_is_not_best" "long_windows_among_short_ones" "no_moles" "overlapping_moles_are_not_both_hit"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "several_end_as_one_starts"
    "total_needs_64_bits" "touching_windows_do_not_overlap" "window_past_the_game_counts");
cases!(mole_optimal "sample_1" "sample_2" "cheapest_of_all_is_not_in_the_way" "crowded_last_second"
    "equal_scores_keep_the_lower_id" "kept_mole_must_move_back" "kept_moles_must_move_over" "large_scores_one_apart"
    "no_moles" "order_within_a_second" "overlapping_moles_are_both_hit" "random_medium_1" "random_medium_2"
    "random_small_1" "random_small_2" "random_small_3" "swings_need_64_bits" "true_end_orders_the_hits"
    "window_past_the_game");
cases!(mole_predict "sample_1" "aiming_can_lose" "arrives_as_the_mole_goes" "first_mole_follows_nothing"
    "frequent_beats_low_and_recent" "hole_follows_itself" "largest_values" "no_moles" "random_medium_1"
    "random_medium_2" "random_small_1" "random_small_2" "random_small_3" "row_before_column"
    "tie_does_not_go_to_the_latest" "tie_goes_to_lowest_row_then_column" "total_needs_64_bits" "walk_is_rounded_down"
    "walks_up_and_left");
cases!(mole_route "sample_1" "sample_2" "arrives_after_the_game" "equal_scores_from_different_sets"
    "equal_sets_take_the_lower_id" "longest_moves" "lowest_id_comes_last" "lowest_id_first_is_too_slow" "no_moles"
    "nothing_in_reach" "random_medium_1" "random_medium_2" "random_small_1" "random_small_2" "random_small_3"
    "slower_order_is_smaller" "waiting_makes_it_too_late");
cases!(mole_team "sample_1" "arrives_after_the_game" "arrives_as_the_mole_goes" "distance_before_id"
    "equal_moles_take_the_lower_id" "everything_ties" "idle_player_comes_first" "lowest_id_moves_everyone_round"
    "nearest_first_walks_further" "nearest_player_is_needed_elsewhere" "no_mole_ranks_last" "no_moles"
    "one_point_beats_any_distance" "one_point_beats_the_sum_of_distances" "random_medium_1" "random_medium_2"
    "random_small_1" "random_small_2" "random_small_3");
cases!(mole_travel "sample_1" "sample_2" "arrives_after_the_game" "arrives_as_the_mole_goes"
    "earlier_end_then_lower_id" "far_rows_win_ties" "free_travel_ties_with_a_far_row"
    "higher_score_before_earlier_end" "hit_takes_its_second" "late_starter_wins_the_tie" "longest_moves"
    "next_hit_is_a_few_rows_down" "no_moles" "random_medium_1" "random_medium_2" "random_small_1" "random_small_2"
    "random_small_3" "sets_off_early_and_waits" "true_end_counts_past_the_game");
cases!(od_agents_files "sample_1" "child_has_smaller_id" "child_listed_before_parent" "grandchildren_count"
    "ids_are_not_indices" "ids_sort_as_numbers" "one_file" "random_small_1" "random_small_2" "random_small_3");
cases!(od_best_window "sample_1" "sample_2" "bad_start_is_made_good" "hundred_values_all_good"
    "longer_run_replaces_earlier_ones" "longest_runs_overlap" "mean_equal_to_the_limit" "mean_is_not_rounded_down"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "runs_of_one_value" "single_bad_value"
    "single_good_value");
cases!(od_broken_keyboard "sample_1" "sample_2" "count_outranks_code" "digits_before_letters" "empty_screen"
    "every_key_once" "odd_runs" "other_doubles_are_two_presses" "pair_at_the_very_end" "same_letter_paired_and_alone"
    "tie_ranks_by_real_key" "unlike_neighbours_do_not_pair");
cases!(od_build_orders "sample_1" "sample_2" "case_tells_names_apart" "cycle_behind_a_free_module"
    "cycle_beside_free_modules" "digits_then_upper_then_lower" "one_module" "prefix_sorts_first" "random_small_1"
    "random_small_2" "random_small_3" "second_name_is_built_first" "waits_for_both_dependencies");
cases!(od_cat_fishing "sample_1" "sample_2" "sample_3" "card_takes_only_down_to_its_twin" "cut_off_at_play_10001"
    "cut_off_with_an_empty_pile" "endless_game" "jack_on_empty_pile" "jack_takes_in_pile_order"
    "jack_takes_past_a_jack" "last_card_takes" "one_card_each" "taker_plays_again" "won_after_10000_plays"
    "would_end_after_the_limit");
cases!(od_charger_layout "sample_1" "sample_2" "sample_3" "all_zero" "every_position" "exactly_k_apart"
    "exactly_m_not_fewer" "gap_longer_than_road" "largest_first_fails" "last_charger_costs_everything"
    "only_one_layout" "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "room_for_more_than_m");
cases!(od_config_failures "sample_1" "sample_2" "sample_3" "added_again_after_deletion" "attribute_missing"
    "bad_values" "change_is_stored" "change_to_the_same_index" "empty_commands" "failure_changes_nothing"
    "id_added_twice" "id_not_in_the_table" "index_before_id" "no_commands" "other_operation_or_none" "random_small_1"
    "random_small_2" "random_small_3" "value_10000" "value_empty" "value_negative" "value_past_32_bits"
    "value_with_a_letter" "value_zero");
cases!(od_data_operations "sample_1" "sample_2" "sample_3" "empty_data" "equal_items_at_two_indices"
    "indices_follow_the_first_sort" "indices_in_either_order" "merged_equals_another_item" "negative_weights"
    "overlapping_bits" "same_index_twice" "sorted_between_operations" "sorted_with_no_operations"
    "subtraction_overflows");
cases!(od_digit_systems "sample_1" "sample_2" "sample_3" "sample_4" "sample_5" "blank_comma_and_bracket_as_digits"
    "case_matters" "just_past_64_bits" "largest_to_binary" "minus_is_a_digit" "random_small_1" "random_small_2"
    "random_small_3" "same_alphabet_drops_leading_zeros" "zero" "zero_character_is_not_zero" "zeros_inside");
cases!(od_epidemic_days "sample_1" "sample_2" "sample_3" "corners_take_two_days" "one_healthy_cell" "random_medium_1"
    "random_small_1" "random_small_2" "random_small_3" "rows_do_not_wrap" "single_healthy_cell" "single_infected_cell"
    "source_at_the_bottom_left" "source_in_the_first_cell" "source_in_the_last_cell" "sources_spread_at_once");
cases!(od_even_bit_gaps "sample_1" "sample_2" "sample_3" "sample_4" "every_other_bit" "exactly_three_ones"
    "four_ones_far_apart" "gap_of_ten" "highest_bit_breaks_the_pattern" "highest_gap_differs" "largest_n"
    "lowest_gap_differs" "random_small_1" "random_small_2" "random_small_3" "three_ones_together" "top_three_bits"
    "trailing_zeros_are_no_gap" "trailing_zeros_as_long_as_a_gap" "trailing_zeros_shorter_than_a_gap" "two_ones"
    "widest_gap" "zero" "zero_gap_then_another");
cases!(od_fog_of_war "sample_1" "sample_2" "child_must_pay_more" "empty_tree" "gaps_in_level_order"
    "more_guards_cost_less" "neighbours_both_guarded" "one_guard_lights_all" "root_alone" "sibling_stays_dark"
    "two_unguarded_in_a_row");
cases!(od_game_trials "sample_1" "sample_2" "sample_3" "sample_4" "earliest_start_fails" "ends_sort_as_numbers"
    "equal_ends" "equal_intervals" "overlap_by_one" "random_medium_1" "random_small_1" "random_small_2"
    "random_small_3" "shortest_first_fails" "times_at_the_limits" "touching_is_allowed");
cases!(od_graduation_trip "sample_1" "sample_2" "sample_3" "cheapest_first_ride_misleads" "exactly_the_budget"
    "longest_way_listed_backwards" "one_over_the_budget" "one_ride" "price_falls_after_first_seen" "random_small_1"
    "random_small_2" "random_small_3" "routes_are_one_way" "unreachable");
cases!(od_grid_imbalance "sample_1" "sample_2" "sample_3" "equal_loads_give_zero" "largest_imbalance"
    "line_inside_a_zone" "one_station" "random_small_1" "random_small_2" "random_small_3" "size_outweighs_spread"
    "two_zones_joined_last" "zone_at_the_highest_load");
cases!(od_happy_eliminate "sample_1" "sample_2" "both_diagonals" "clearing_spreads_on" "corners_join"
    "island_inside_a_ring" "nothing_to_clear" "random_medium_1" "random_small_1" "random_small_2" "random_small_3"
    "region_reaches_up_and_left" "rows_do_not_wrap" "single_cell" "single_column" "single_row"
    "top_and_bottom_do_not_touch" "two_apart_is_too_far");
cases!(od_jump_grid "sample_1" "best_in_reach_is_a_trap" "both_ends_count" "every_step_is_forced"
    "jump_longer_than_the_course" "jump_of_exactly_k" "jump_of_k_plus_one_is_too_far" "old_best_leaves_the_window"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "single_cell" "total_below_minus_a_million");
cases!(od_largest_child "sample_1" "sample_2" "sample_3" "deepest_paths" "file_ties_with_folder"
    "nothing_below_the_target" "ordered_by_ascii" "random_small_1" "random_small_2" "random_small_3"
    "similar_folder_name" "sums_need_64_bits" "target_repeats_in_the_path" "tie_at_weight_zero");
cases!(od_largest_divisible "sample_1" "sample_2" "sample_3" "sample_4" "sample_5" "sample_6"
    "bad_character_after_a_good_number" "blank_in_the_label" "compared_as_numbers" "digits_only" "divisor_100"
    "divisor_negative" "divisor_zero" "e_is_no_exponent" "empty_label" "large_number_after_a_good_one"
    "largest_divisor" "largest_is_no_multiple" "largest_number" "leading_zero_is_not_octal" "leading_zeros"
    "letters_at_the_ends_of_the_alphabets" "letters_in_a_row" "letters_only" "longest_label_of_zeros"
    "number_equals_the_divisor" "numbers_do_not_join" "one_character_too_long" "one_digit" "random_small_1"
    "random_small_2" "random_small_3" "run_at_the_very_end" "run_at_the_very_start" "run_wraps_in_32_and_64_bits"
    "same_number_twice" "several_zeros_are_zero" "x_is_no_hex_prefix" "zero_is_a_multiple" "zeros_at_the_end_count");
cases!(od_league_podium "sample_1" "sample_2" "difference_breaks_equal_points" "draw_earns_a_point"
    "equal_difference_is_no_tie" "goals_scored_break_no_tie" "missing_match" "more_teams_than_stated"
    "names_are_numbers" "names_differ_in_case" "negative_first_score" "negative_score" "one_match_too_many"
    "points_before_difference" "repeat_hides_missing_pair" "sixteen_teams" "team_count_differs" "team_plays_itself"
    "tie_below_third" "two_digit_score" "two_teams" "win_beats_two_draws" "win_equals_three_draws");
cases!(od_led_controller "sample_1" "sample_2" "dark_lamp_turned_off" "highest_lamp" "lamp_zero_is_lowest" "lit_twice"
    "no_commands" "off_leaves_other_lamps" "order_matters" "toggled_twice");
cases!(od_level_pairs "sample_1" "sample_2" "sample_3" "largest_diff" "no_pair" "one_radio" "partner_comes_first"
    "random_small_1" "random_small_2" "random_small_3" "repeats_count_once" "sum_wraps_in_32_bits"
    "zero_diff_many_repeats" "zero_diff_without_repeats");
cases!(od_list_game "sample_1" "sample_2" "sample_3" "bad_multiple_of_three_last" "digit_in_the_middle"
    "front_keeps_order" "largest_value" "minus_one_first" "negative_value" "no_middle_group" "one_node"
    "only_back_group" "three_beats_two" "zero_is_dropped");
cases!(od_log_keywords "sample_1" "sample_2" "sample_3" "sample_4" "case_is_ignored_on_both_sides" "every_separator"
    "indices_past_nine" "keywords_with_symbols" "links_are_not_transitive" "one_empty_log" "pairs_in_index_order"
    "random_small_1" "random_small_2" "random_small_3" "repeats_are_one_log" "whole_words_only");
cases!(od_lone_intervals "sample_1" "sample_2" "adjacent_is_apart" "chain_leaves_none_alone" "ends_of_the_range"
    "equal_rows_overlap" "long_one_reaches_past_its_neighbour" "overlap_listed_far_apart" "point_on_an_end"
    "random_small_1" "random_small_2" "random_small_3" "single_points" "starts_sort_as_numbers");
cases!(od_maintenance_hours "sample_1" "sample_2" "sample_3" "earliest_of_equal_sums" "last_window"
    "only_hour_is_zero" "sum_over_a_million" "tie_across_a_zero" "two_zeros_in_one_window" "window_is_whole_array"
    "window_of_one_hour" "zero_bars_cheapest");
cases!(od_matrix_match "sample_1" "equal_values_each_count" "every_row_must_move" "k_equals_n" "largest_not_smallest"
    "one_column_changes_hands_twice" "random_medium_1" "random_small_1" "random_small_2" "random_small_3"
    "rows_want_one_column" "single_entry" "single_row" "smallest_entry_first_fails" "spare_columns"
    "values_at_the_limits");
cases!(od_max_tasks "sample_1" "days_at_the_limits" "earliest_first_day_fails" "expired_task_takes_no_day"
    "idle_days_are_lost" "last_day_counts" "latest_free_day_fails" "more_tasks_than_days" "one_day_of_the_range"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "shortest_range_first_fails" "single_task");
cases!(od_min_servers "sample_1" "sample_2" "brief_peak_in_a_long_day" "chain_is_not_all_at_once"
    "end_frees_servers_at_once" "equal_tasks" "heavy_task_beats_a_crowd" "nested_tasks" "overlap_by_one"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "single_task" "values_at_the_limits");
cases!(od_mixed_base_expr "sample_1" "sample_2" "sample_3" "sample_4" "sample_5" "sample_6" "sample_7" "sample_8"
    "b_is_a_hex_digit" "bare_prefix" "blank_at_the_end" "blanks_beside_a_sign" "clamped_from_above"
    "clamped_from_below" "decimal_1000" "e_before_a_sign" "eight_in_octal" "empty" "hex_1000" "hex_alone"
    "hex_digit_in_a_decimal" "hex_letters_in_either_case" "largest_in_each_base" "leading_zero_is_decimal"
    "longest_with_leading_zeros" "minus_256" "minus_holds_for_one_number" "negative_result"
    "number_wraps_in_32_and_64_bits" "octal_alone" "one_character_too_long" "one_over_minus_255" "one_under_255"
    "only_the_final_value_is_clamped" "partial_sum_below_the_range" "plus_at_the_start" "random_small_1"
    "random_small_2" "random_small_3" "result_in_upper_case" "sign_at_the_end" "subtractions_go_left_to_right"
    "two_signs" "underscore_in_a_number" "upper_case_prefixes" "zero" "zero_before_the_prefix" "zero_in_each_base"
    "zeros_after_a_prefix");
cases!(od_normalize_dates "sample_1" "sample_2" "sample_3" "century_leap_years" "day_zero" "empty_fields"
    "ends_of_the_months" "letters_and_long_numbers" "mixed_separators" "month_zero_or_thirteen"
    "one_day_in_four_spellings" "ordered_as_dates" "random_small_1" "random_small_2" "random_small_3"
    "separator_at_an_end" "years_at_the_limits");
cases!(od_odd_three_sum "sample_1" "sample_2" "sample_3" "first_value_above_the_target" "lowest_target"
    "negative_odd_numbers" "one_odd_is_too_few" "only_three_cards" "ordered_as_numbers" "random_small_1"
    "random_small_2" "random_small_3" "repeated_hands" "three_equal_cards" "two_equal_cards_are_not_three"
    "two_largest_are_equal" "value_used_as_often_as_it_occurs" "values_at_the_limits");
cases!(od_packet_queues "sample_1" "sample_2" "sample_3" "no_refill_after_the_last_send"
    "no_refill_while_a_packet_waits" "nothing_received" "order_of_arrival" "query_moves_the_buffer" "random_small_1"
    "random_small_2" "random_small_3" "received_again_after_sending" "received_again_from_the_send_area");
cases!(od_paper_reviewers "sample_1" "sample_2" "sample_3" "fee_breaks_the_tie" "fee_is_paid_once"
    "greedy_cover_fails" "head_count_before_fee" "largest_total" "random_small_1" "random_small_2" "random_small_3");
cases!(od_parallel_quota "sample_1" "sample_2" "all_zero" "equal_items_apart" "falling_from_the_start"
    "grows_both_ways" "one_card" "one_item_wins" "rising_to_the_end");
cases!(od_pipeline "sample_1" "as_many_lines_as_jobs" "equal_times" "longest_total" "more_lines_than_jobs" "one_line"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "shortest_first_is_not_fastest" "single_job"
    "times_sort_as_numbers");
cases!(od_policy_sets "sample_1" "sample_2" "choose_all" "choose_none" "conflict_with_an_earlier_choice"
    "conflict_written_backwards" "heaviest_first_fails" "later_sets_are_heavier" "mask_order_differs" "no_free_set"
    "two_before_ten");
cases!(od_port_rates "sample_1" "sample_2" "sample_3" "sample_4" "sample_5" "equal_is_not_greater"
    "first_greater_not_greatest" "one_peak_ends_many_waits" "random_small_1" "random_small_2" "random_small_3"
    "rates_at_the_limits");
cases!(od_postfix_rule "sample_1" "and_before_or" "brackets_shield_and" "brackets_touch_words" "groups_from_left"
    "keyword_alone" "not_after_not" "or_inside_keywords" "or_pops_several" "spare_blanks" "ten_brackets_deep");
cases!(od_postorder_delete "sample_1" "sample_2" "sample_3" "sample_4" "sample_5" "all_26_letters" "chain_to_the_left"
    "chain_to_the_right" "digit_names_no_node" "empty_strings" "fault_in_the_discarded_part" "inorder_is_longer"
    "left_child_in_the_right_subtree" "left_child_keeps_its_left" "left_child_with_only_a_right_subtree" "left_leaf"
    "letter_twice" "lower_case_names_no_node" "lower_case_tree" "one_letter" "preorder_is_longer"
    "punctuation_in_the_strings" "random_small_1" "random_small_2" "random_small_3" "right_child_in_the_left_subtree"
    "right_child_keeps_its_right" "right_child_with_only_a_left_subtree" "right_leaf" "root_stays"
    "same_letters_fit_no_tree" "two_letters_are_enough" "whole_subtree_moves_up");
cases!(od_profit_ranges "sample_1" "sample_2" "empty_run_is_no_run" "loss_brings_the_sum_back"
    "negative_and_extreme_targets" "no_operations" "no_query" "query_before_add" "repeated_prefix_sums"
    "run_from_the_first_day" "run_that_ends_earlier");
cases!(od_request_logs "sample_1" "case_and_slash_count" "empty_path_and_commas" "last_run_is_one_request"
    "mean_of_the_whole_run" "mean_rounds_down" "no_logs" "one_request" "path_comes_back" "prefix_is_another_path"
    "trailing_slash_alone");
cases!(od_resolution_sort "sample_1" "sample_2" "areas_need_64_bits" "class_before_area" "equal_areas_by_width"
    "no_class_below_720p" "one_resolution" "one_short_of_each_class" "random_small_1" "random_small_2"
    "random_small_3" "repeats_stay" "sides_are_never_swapped");
cases!(od_richest_mine "sample_1" "sample_2" "sample_3" "arms_meet_at_the_bottom" "corners_do_not_join"
    "leading_zeros" "no_ore" "random_medium_1" "random_small_1" "random_small_2" "random_small_3"
    "richest_is_not_largest" "ring_counts_once" "rows_do_not_wrap" "silver_and_gold_join" "single_cell"
    "single_column" "wider_than_tall");
cases!(od_river_flow "sample_1" "sample_2" "sample_3" "count_left_out" "counts_overflow_around_nothing"
    "deepest_nesting" "empty_brackets" "largest_result" "last_letter" "only_empty_brackets" "past_32_bits"
    "past_a_double" "random_small_1" "random_small_2" "random_small_3" "two_digit_counts");
cases!(od_robot_area "sample_1" "sample_2" "arms_meet_at_the_bottom" "corners_do_not_join" "difference_of_two_blocks"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "ring_counts_once" "rows_do_not_wrap"
    "single_column" "steps_add_up" "zeros_count_once");
cases!(od_sentry_paths "sample_1" "sample_2" "sample_3" "counts_add_up" "goal_watched_diagonally" "guard_in_a_corner"
    "nearly_two_billion_paths" "no_guards" "no_way_behind_the_start" "no_way_past_the_last_column"
    "other_cells_overflow" "start_watched" "step_back" "wall_across_the_grid" "watch_does_not_wrap");
cases!(od_service_hops "sample_1" "sample_2" "sample_3" "case_makes_another_node" "chain_with_trailing_nulls"
    "leading_zero_is_another_node" "name_starts_like_null" "names_are_strings" "null_takes_no_items" "parent_to_child"
    "paths_meet_below_the_root" "same_node" "same_unknown_name" "unknown_start");
cases!(od_shared_interests "sample_1" "sample_2" "sample_3" "cycle_back_to_me" "following_is_one_way"
    "hops_stop_at_100" "i_have_no_tags" "ids_sort_as_numbers" "no_path_through_unknown_ids" "path_through_a_stranger"
    "random_small_1" "random_small_2" "random_small_3" "rows_in_any_order" "shortest_way_counts" "tags_in_ascii_order");
cases!(od_spaced_requests "sample_1" "sample_2" "clash_across_a_skipped_time" "every_subset" "gap_equals_interval"
    "gap_one_too_short" "only_empty_and_single_plans" "sum_overflows" "text_order_differs" "unsorted_times");
cases!(od_spirit_paths "sample_1" "sample_2" "sample_3" "barred_children_make_no_leaf" "best_is_negative" "empty_tree"
    "equal_paths_count_twice" "missing_nodes_take_no_items" "one_child_is_no_leaf" "one_negative_node"
    "random_small_1" "random_small_2" "random_small_3" "zero_is_not_negative");
cases!(od_split_latency "sample_1" "sample_2" "sample_3" "a_link_for_each_packet" "all_zero" "fewer_runs_would_do"
    "largest_packet_decides" "largest_sum" "one_packet" "order_is_kept" "random_small_1" "random_small_2"
    "random_small_3");
cases!(od_sql_files "sample_1" "sample_2" "sample_3" "sample_4" "bare_word_is_no_tag" "groups_in_order_of_first_lines"
    "late_line_joins_groups" "limit_at_its_largest" "limit_out_of_range" "limit_zero" "lines_not_statements"
    "many_statements_on_one_line" "older_file_not_refilled" "oversized_first_group" "oversized_group_in_the_middle"
    "tags_match_whole");
cases!(od_string_eliminate "sample_1" "sample_2" "blank_inside_gives_zero" "case_matters" "ends_are_not_neighbours"
    "ends_of_the_alphabets" "hundred_letters" "nothing_vanishes" "pair_at_the_very_end" "pair_at_the_very_start"
    "paired_digits_give_zero" "pairs_bring_pairs_together" "random_medium_1" "random_small_1" "random_small_2"
    "random_small_3" "sign_between_the_alphabets_gives_zero" "single_letter" "stack_empties_and_refills"
    "third_letter_waits_for_a_partner" "three_in_a_row_leave_one" "upper_case_pairs_vanish");
cases!(od_string_pieces "sample_1" "sample_2" "sample_3" "sample_4" "cut_before_removing" "last_occurrence_stays"
    "last_piece_is_one_letter" "no_repeats" "order_of_last_occurrences" "piece_longer_than_string"
    "repeats_across_pieces_stay" "short_last_piece");
cases!(od_task_plan "sample_1" "sample_2" "sample_3" "best_plan_ends_early" "best_rate_first_fails"
    "deadlines_out_of_order" "earliest_deadline_first_fails" "ends_exactly_at_deadline" "late_by_one" "nothing_fits"
    "random_medium_1" "random_small_1" "random_small_2" "random_small_3" "richest_first_fails"
    "same_deadline_best_subset" "shortest_first_fails" "task_pays_once" "two_short_tasks_beat_an_urgent_one"
    "values_at_the_limits");
cases!(od_task_points "sample_1" "sample_2" "deadline_beyond_t" "deadline_one_short_of_n" "earliest_slot_fails"
    "equal_deadlines_all_pay" "most_urgent_first_fails" "one_slot" "random_medium_1" "random_small_1" "random_small_2"
    "random_small_3" "spare_slots_come_too_late" "values_at_the_limits" "zero_points");
cases!(od_tile_patterns "sample_1" "sample_2" "sample_3" "eleven_different" "eleven_with_one_pair"
    "equal_letters_look_alike" "just_enough_to_separate" "one_pair_apart" "one_tile" "random_small_1" "random_small_2"
    "random_small_3" "too_many_of_one_letter" "twelve_different" "twelve_with_one_pair" "twelve_with_three_alike"
    "twelve_with_three_alike_and_a_pair" "twelve_with_three_pairs" "twelve_with_two_pairs");
cases!(od_two_energy_window "sample_1" "sample_2" "best_at_the_start" "best_in_the_middle" "empty"
    "older_source_survives" "one_hour" "one_source_only" "random_small_1" "random_small_2" "random_small_3"
    "third_source_keeps_the_last_run" "three_in_rotation");
cases!(od_undo_redo "sample_1" "sample_2" "sample_3" "sample_4" "sample_5" "execute_forgets_what_was_undone" "no_rows"
    "one_redo_too_many" "one_undo_too_many" "random_small_1" "random_small_2" "random_small_3" "redo_first"
    "redo_latest_first" "redo_twice" "text_is_undo" "text_keeps_its_blanks" "text_with_commas_and_brackets"
    "undo_first");
