//! Looks at every mole for every query.

use super::fields::{row, Fields};
use super::moles::{read, Mole};

pub fn busy_holes(moles: &[Mole], second: i64) -> usize {
    let up: Vec<&Mole> = moles.iter().filter(|mole| mole.is_up(second)).collect();
    (0..up.len()).filter(|&at| up[..at].iter().all(|other| other.hole != up[at].hole)).count()
}

pub fn answer(input: &str) -> String {
    let mut fields = Fields::new(input);
    let (moles, [queries]) = read(&mut fields);
    let reply = |_| match fields.word() {
        "count" => row([busy_holes(&moles, fields.get())]),
        "hole" => {
            let (hole, second) = (fields.ints(), fields.get());
            row([moles.iter().filter(|mole| mole.hole == hole && mole.is_up(second)).count()])
        }
        _ => {
            let second = fields.get();
            let ids: Vec<i64> = moles.iter().filter(|mole| mole.is_up(second)).map(|mole| mole.id).collect();
            row([ids.len() as i64].iter().chain(&ids))
        }
    };
    (0..queries).map(reply).collect()
}
