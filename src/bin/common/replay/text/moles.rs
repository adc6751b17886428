//! The mole field, above a timeline with a lane for each mole.

use super::super::moles::{Fate, Moment};
use super::{Canvas, Ink, Size, BOLD, FAINT, PLAIN};
use crate::common::locale::Message;

/// However much room there is, no more of a game is shown at once.
const MOST: Size = Size { rows: 60, cols: 160 };

pub fn draw(canvas: &mut Canvas, moment: &Moment, room: Size) {
    let room = Size { rows: room.rows.min(MOST.rows), cols: room.cols.min(MOST.cols) };
    canvas.add(PLAIN, moment.figures());
    draw_field(canvas, moment, Size { rows: room.rows / 4, ..room });
    draw_timeline(canvas, moment, Size { rows: room.rows.saturating_sub(canvas.rows.len() + 1), ..room });
    let hammer = moment.hammer().map_or(Message::default(), |_| tr!("  T hammer", "  T 锤子"));
    canvas.add(
        FAINT,
        tr!(
            [hammer] "(id) up  *id* hit  + shared hole{hammer}  === window  X hit",
            "(编号) 露头  *编号* 打中  + 同一洞还有别的{hammer}  === 露头时间  X 打中"
        ),
    );
}

fn ink(fate: Fate) -> Ink {
    match fate {
        Fate::Coming => FAINT,
        Fate::Up => "1;33",
        Fate::Hit(_) => "1;32",
        Fate::Missed => "31",
    }
}

fn draw_field(canvas: &mut Canvas, moment: &Moment, room: Size) {
    let width = moment.story.moles.len().to_string().len() + 4;
    let view = moment.viewport((room.rows, room.cols.saturating_sub(4) / width));
    let (top, columns) = (canvas.rows.len(), || view.cols.clone().zip((5..).step_by(width)));
    columns().for_each(|(col, at)| canvas.put(top, at + 1, FAINT, col.to_string()));
    for (row, line) in view.rows.clone().zip(top + 1..) {
        canvas.put(line, 0, FAINT, format!("{row:3}"));
        for (col, at) in columns() {
            match moment.occupant((row, col)) {
                None => canvas.put(line, at + 1, FAINT, "."),
                Some((id, is_shared)) => {
                    let (fate, more) = (moment.fate(id), if is_shared { "+" } else { "" });
                    let mole = if fate == Fate::Up { format!("({id}){more}") } else { format!("*{id}*{more}") };
                    canvas.put(line, at, ink(fate), mole);
                }
            }
            if moment.hammer() == Some((row, col)) {
                canvas.put(line, at - 1, BOLD, "T");
            }
        }
    }
    if let Some(note) = view.note() {
        canvas.add(PLAIN, note);
    }
}

fn draw_timeline(canvas: &mut Canvas, moment: &Moment, room: Size) {
    const LABELS: usize = 15;
    let (story, top) = (moment.story, canvas.rows.len());
    let fates = "hit in ".len() + story.seconds.to_string().len() + 1;
    let page = moment.page(room.cols.saturating_sub(LABELS + fates + 1) / 2);
    let (column, right) = (|second: usize| LABELS + 2 * (second - page.start), LABELS + 2 * page.len() + 1);

    canvas.add(FAINT, tr!("  mole   score", "  地鼠    分值"));
    let every = if story.seconds > 100_000_000 { 10 } else { 5 };
    page.clone().step_by(every).for_each(|second| canvas.put(top, column(second), FAINT, second.to_string()));
    let fitting = room.rows.saturating_sub(1);
    let lanes = moment.lanes(if story.moles.len() > fitting { fitting.saturating_sub(1) } else { fitting });
    for (&id, line) in lanes.iter().zip(top + 1..) {
        let (mole, fate) = (&story.moles[id], moment.fate(id));
        canvas.add(PLAIN, format!("{id:6} {:7}", mole.score));
        for second in page.clone() {
            let is_now = second == moment.second;
            match mole.window.contains(&second) {
                true if fate == Fate::Hit(second) => canvas.put(line, column(second), ink(fate), "X="),
                true => canvas.put(line, column(second), ink(fate), if is_now { "|=" } else { "==" }),
                false if is_now => canvas.put(line, column(second), FAINT, "|"),
                false => {}
            }
        }
        match fate {
            Fate::Hit(second) => canvas.put(line, right, ink(fate), tr!("hit in {second}", "{second} 秒打中")),
            Fate::Missed => canvas.put(line, right, ink(fate), tr!("missed", "漏掉")),
            Fate::Coming | Fate::Up => {}
        }
    }
    if lanes.len() < story.moles.len() {
        canvas.add(PLAIN, tr!("showing {} of {} moles", "显示 {} 只地鼠，共 {} 只", lanes.len(), story.moles.len()));
    }
}
