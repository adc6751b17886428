//! The match-3 rules as the statements give them: a grid of characters, searched whole every time.

use super::dice::Dice;
use super::fields::row;

pub type Grid = Vec<Vec<char>>;
pub type Place = (usize, usize);

pub fn is_tile(cell: char) -> bool {
    ('1'..='5').contains(&cell)
}

pub fn places(grid: &Grid) -> Vec<Place> {
    (0..grid.len()).flat_map(|r| (0..grid[0].len()).map(move |c| (r, c))).collect()
}

pub fn count(grid: &Grid, cell: char) -> usize {
    grid.iter().flatten().filter(|&&found| found == cell).count()
}

pub fn show(grid: &Grid) -> String {
    grid.iter().map(row).collect()
}

/// Takes off the grid the cell at `start`, and all equal cells that it is joined to.
fn take_joined(grid: &mut Grid, start: Place) -> Vec<Place> {
    let cell = std::mem::replace(&mut grid[start.0][start.1], '.');
    let (mut found, mut done) = (vec![start], 0);
    while let Some(&(r, c)) = found.get(done) {
        for (r, c) in [(r + 1, c), (r, c + 1), (r.wrapping_sub(1), c), (r, c.wrapping_sub(1))] {
            if grid.get(r).and_then(|line| line.get(c)) == Some(&cell) {
                grid[r][c] = '.';
                found.push((r, c));
            }
        }
        done += 1;
    }
    found
}

pub fn groups(grid: &Grid) -> Vec<Vec<Place>> {
    let mut rest = grid.clone();
    let mut found = Vec::new();
    for (r, c) in places(grid) {
        if is_tile(rest[r][c]) {
            found.push(take_joined(&mut rest, (r, c)));
        }
    }
    found.retain(|tiles| tiles.len() >= 3);
    found
}

pub fn would_group(grid: &Grid, place: Place) -> bool {
    take_joined(&mut grid.clone(), place).len() >= 3
}

/// The grid after the swap, if that is legal.
pub fn swapped(grid: &Grid, a: Place, b: Place) -> Option<Grid> {
    let (first, second) = (grid[a.0][a.1], grid[b.0][b.1]);
    if a.0.abs_diff(b.0) + a.1.abs_diff(b.1) != 1 || !is_tile(first) || !is_tile(second) || first == second {
        return None;
    }
    let mut after = grid.clone();
    (after[a.0][a.1], after[b.0][b.1]) = (second, first);
    (would_group(&after, a) || would_group(&after, b)).then_some(after)
}

pub fn settle(grid: &mut Grid, dice: &mut Dice) {
    for c in 0..grid[0].len() {
        let mut standing: Vec<char> = grid.iter().map(|line| line[c]).filter(|&cell| cell != '0').collect();
        for line in grid.iter_mut().rev() {
            line[c] = standing.pop().unwrap_or_else(|| (b'1' + dice.next(5) as u8) as char);
        }
    }
}

pub fn state(grids: &[Grid]) -> &'static str {
    if grids.iter().all(|grid| groups(grid).is_empty()) {
        "stable"
    } else {
        "running"
    }
}

/// Plays a round on one grid or two, if there is one to play, and gives the sizes of each grid's groups.
pub fn round(grids: &mut [Grid], dice: &mut Dice) -> Option<Vec<Vec<usize>>> {
    let found: Vec<_> = grids.iter().map(groups).collect();
    for (grid, own) in grids.iter_mut().zip(&found) {
        found.iter().flatten().flatten().for_each(|&(r, c)| grid[r][c] = '#');
        own.iter().flatten().for_each(|&(r, c)| grid[r][c] = '0');
        if !own.is_empty() {
            settle(grid, dice);
        }
    }
    let sizes = found.iter().map(|groups| groups.iter().map(Vec::len).collect());
    found.iter().any(|groups| !groups.is_empty()).then(|| sizes.collect())
}
