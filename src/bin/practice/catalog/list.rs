//! The names of all problems: track by track, each from easy to hard.

/// Calls the given macro with every name.
macro_rules! with_problems {
    ($callback:ident) => {
        $callback! {
            od_string_eliminate
            contest_falling_apples
            od_happy_eliminate
            match_groups
            od_robot_area
            od_richest_mine
            od_epidemic_days
            contest_mooyo_mooyo
            match_cascade
            match_editor
            match_duel
            match_battle
            contest_mayan

            od_pipeline
            od_game_trials
            od_task_points
            od_best_window
            od_min_servers
            mole_travel
            mole_greedy
            contest_supermarket
            od_max_tasks
            mole_predict
            mole_activity
            mole_intervals
            contest_mole_robot
            od_task_plan
            mole_route
            mole_optimal
            contest_whac_a_mole
            od_matrix_match
            mole_game
            contest_assignment
            mole_team

            contest_snuke_panic
            coin_landing
            coin_greedy
            od_jump_grid
            od_charger_layout
            coin_path
            contest_free_pies
            coin_game
            coin_learn
        }
    };
}
