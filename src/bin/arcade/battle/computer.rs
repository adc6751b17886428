//! Finds moves, for the computer player and for `hint`, by trying them on a copy of the game.

use crate::replay::boards::Watch;
use crate::solutions::match_battle::{Action, Game, Item, Move};
use std::cmp::Reverse;

/// Of more legal moves than this, which takes a large board, an evenly spread sample is tried.
const MOST_TRIALS: usize = 400;

fn legal_moves(game: &Game, side: usize) -> impl Iterator<Item = Move> + '_ {
    let (rows, cols) = (game.boards[side].rows, game.boards[side].cols);
    let actions = (0..rows * cols).map(move |at| (at / cols, at % cols)).flat_map(move |(row, col)| {
        let neighbours = [(row, col + 1), (row + 1, col)].into_iter().filter(move |to| to.0 < rows && to.1 < cols);
        let items = [Item::Hammer, Item::Bomb, Item::Rainbow].map(|item| Action::Use(item, (row, col)));
        neighbours.map(move |to| Action::Swap((row, col), to)).chain(items)
    });
    actions.map(move |action| Move { side, action }).filter(|&next| game.is_legal(next))
}

pub fn can_move(game: &Game, side: usize) -> bool {
    legal_moves(game, side).next().is_some()
}

/// What a move earns before any new tile is drawn. Looking further would be cheating:
/// the copy knows which tiles will come.
pub fn sure_points(game: &Game, next: Move) -> u64 {
    let mut first_score = None;
    let watch: Box<Watch> = Box::new(|_, _, players| first_score = first_score.or(Some(players[next.side].score)));
    game.clone().play(next, watch);
    first_score.map_or(0, |score| score - game.players[next.side].score)
}

/// The first move, in reading order, with the most sure points.
pub fn best_move(game: &Game, side: usize) -> Option<Move> {
    let moves: Vec<Move> = legal_moves(game, side).collect();
    let stride = moves.len().div_ceil(MOST_TRIALS).max(1);
    moves.into_iter().step_by(stride).min_by_key(|&next| Reverse(sure_points(game, next)))
}
