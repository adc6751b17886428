//! The coin track's claims about its players, and checks that generated inputs are too small for.

use crate::brute::{self, coin_world::Screen, fields::Fields};
use crate::catalog::list::{coin_dqn, coin_game, coin_learn, coin_path};
use crate::catalog::Size;
use crate::generated::answer;
use crate::support::{project, read};

/// The numbers on the output's line that begins with `name`.
fn figures(output: &str, name: &str) -> Vec<i64> {
    let line = output.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    line.split_whitespace().map(|field| field.parse().unwrap()).collect()
}

fn classic_game(seed: u64, strategy: &str) -> String {
    answer(&coin_game::PROBLEM, &format!("600 400 5 10000 1000000 {seed}\n30 70 60 40\n{strategy}\n"))
}

#[test]
fn coin_learn_catches_55_percent_and_at_most_one_bomb_a_game() {
    let output = answer(&coin_learn::PROBLEM, &read(project("cases/coin_learn/max_classic.in")));
    let (coins, bombs) = (figures(&output, "coins"), figures(&output, "bombs"));
    assert_eq!(figures(&output, "frames"), [100 * 10_000], "100 games, none cut short");
    assert!(100 * coins[0] >= 55 * (coins[0] + coins[1]), "{output}");
    assert!(bombs[0] <= 100, "{output}");
}

#[test]
fn coin_learn_owes_its_catches_to_training() {
    let caught = |training| {
        let input = format!("600 400 5 10000 1000000 0\n30 70 60 40\n{training} 2\n");
        figures(&answer(&coin_learn::PROBLEM, &input), "coins")[0]
    };
    assert!(caught(30) > 2 * caught(0));
}

#[test]
fn coin_dqn_owes_its_catches_to_training() {
    let input = read(project("cases/coin_dqn/sample_2.in"));
    let [trained, untrained] =
        ["\n10 2\n", "\n0 2\n"].map(|games| answer(&coin_dqn::PROBLEM, &input.replace("\n10 2\n", games)));
    assert!(figures(&trained, "coins")[0] > 2 * figures(&untrained, "coins")[0]);
    assert!(figures(&trained, "bombs")[0] < figures(&untrained, "bombs")[0]);
}

/// The case max_weight_reaches_its_limit has only a weight into a unit do so, and only upwards.
#[test]
fn coin_dqn_keeps_both_layers_of_weights_within_16_on_both_sides() {
    use crate::catalog::solutions::coin_dqn::{Network, Unit};
    const MOST: i64 = 16 << 20;
    for sign in [1, -1] {
        let unit = Unit { inward: [MOST - 1, 1 - MOST, 0, 0, 0, 0, 0, 0], outward: [sign * (MOST - 1), 5, 5] };
        let mut network = Network { units: vec![unit] };
        network.learn(&[256, -256, 0, 0, 0, 0, 0, 0], 0, sign << 40, 7);
        assert_eq!(network.units[0].inward, [MOST, -MOST, 0, 0, 0, 0, 0, 0]);
        assert_eq!(network.units[0].outward, [sign * MOST, 5, 5]);
    }
}

#[test]
fn coin_dqn_agrees_with_its_brute_force_past_the_exam_limits() {
    for case in ["max_crowded_tall_screen", "max_most_games"] {
        let input = read(project(&format!("cases/coin_dqn/{case}.in")));
        assert_eq!(answer(&coin_dqn::PROBLEM, &input), brute::coin_dqn::answer(&input), "{case}");
    }
}

#[test]
fn coin_game_hybrid_is_greedy_in_the_classic_setting_and_dp_is_better() {
    for seed in 1..=5 {
        let (greedy, dp) = (classic_game(seed, "greedy"), classic_game(seed, "dp"));
        assert_eq!(classic_game(seed, "hybrid"), greedy, "seed {seed}");
        assert!(figures(&dp, "coins")[0] > figures(&greedy, "coins")[0], "seed {seed}");
        assert!(figures(&dp, "bombs")[0] < figures(&greedy, "bombs")[0], "seed {seed}");
    }
}

#[test]
fn coin_game_agrees_with_its_brute_force_on_tall_screens() {
    for (speed, showers, strategy) in [(1, "1 100 1 30", "dp"), (9, "1 60 1 100", "dp"), (3, "9 60 4 70", "hybrid")] {
        let input = format!("300 1000 {speed} 130 1000 {speed}\n{showers}\n{strategy}\n");
        assert_eq!(answer(&coin_game::PROBLEM, &input), brute::coin_game::answer(&input), "{input}");
    }
}

#[test]
fn coin_game_shows_each_drop_where_ticking_puts_it() {
    use crate::catalog::solutions::coin_game::{parse, Kind};
    let mut game = parse(&mut &b"600 400 5 200 100 7\n3 70 5 60\ndp\n"[..]).unwrap();
    let mut screen = Screen::new([600, 400, 5, 200, 100, 7], [3, 70, 5, 60]);
    while screen.next_frame() {
        game.step();
        let world = &game.world;
        screen.play(world.paddle());
        let mut shown: Vec<_> =
            world.drops().iter().map(|drop| (drop.x, world.y(drop), drop.kind == Kind::Bomb)).collect();
        let mut ticked: Vec<_> = screen.drops.iter().map(|drop| (drop.x, drop.y, drop.is_bomb)).collect();
        shown.sort();
        ticked.sort();
        assert_eq!(shown, ticked, "frame {}", world.figures().frames);
    }
    assert!(game.world.is_over());
}

#[test]
fn coin_landing_is_exact_on_each_side_of_every_tick() {
    use crate::catalog::solutions::coin_landing::Falling;
    for (vy, gravity) in [(0, 1), (1, 1), (100_000, 1), (0, 10_000), (99_999, 9_999), (37, 50)] {
        let fall = Falling { x: 0, y: 3, vy, radius: 0 };
        let (mut y, mut speed, mut ticks) = (fall.y + vy, vy + gravity, 1);
        while y < 100_000_100_000 {
            assert_eq!(
                [y, y + 1].map(|depth| fall.ticks_to(depth, gravity)),
                [ticks, ticks + 1],
                "vy {vy}, gravity {gravity}"
            );
            (y, speed, ticks) = (y + speed, speed + gravity, ticks + 1);
        }
    }
}

#[test]
fn coin_path_prints_the_first_of_all_best_paths() {
    for seed in 0..200 {
        let input = coin_path::PROBLEM.input(Size::Tiny, seed);
        let mut fields = Fields::new(&input);
        let [cells, frames, speed, reach, start, count] = fields.ints();
        let drops: Vec<[i64; 3]> = (0..count).map(|_| fields.ints()).collect();
        // A path is a number in base `cells` with its last frame first, so counting up settles ties.
        let cell = |path: i64, frame: i64| if frame == 0 { start } else { path / cells.pow(frame as u32 - 1) % cells };
        let legal = |&path: &i64| (1..=frames).all(|frame| (cell(path, frame) - cell(path, frame - 1)).abs() <= speed);
        let total = |path: i64| -> i64 {
            drops.iter().filter(|drop| (cell(path, drop[0]) - drop[1]).abs() <= reach).map(|drop| drop[2]).sum()
        };
        let best = (0..cells.pow(frames as u32)).filter(legal).min_by_key(|&path| -total(path)).unwrap();
        let expected = format!("{}\n{}", total(best), brute::fields::row((1..=frames).map(|frame| cell(best, frame))));
        assert_eq!(answer(&coin_path::PROBLEM, &input), expected, "{input}");
    }
}
