//! The names of all problems: track by track, each from easy to hard.

/// Calls the given macro with every name.
macro_rules! with_problems {
    ($callback:ident) => {
        $callback! {
            match_groups

            od_game_trials
            mole_travel
            mole_greedy
            od_task_plan
            mole_route
            mole_optimal

            od_charger_layout
        }
    };
}
