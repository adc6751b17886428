pub const EMPTY: u8 = b'0';
pub const OBSTACLE: u8 = b'#';

/// What has just happened in a round, for anyone who watches. `Blocked` needs two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Grouped,
    Blocked,
    Cleared,
    Fallen,
    Refilled,
}

/// Up to 64 cells of a column, as one word for each bit of a cell's code: 0 is empty, 1 to 5 a
/// colour, 7 an obstacle. The lowest cell has the highest bit, so `<< 1` moves every cell down.
type Planes = [u64; 3];

/// 64 cells of a column, and four facts about them with one bit a cell.
#[derive(Clone, Copy, Default)]
struct Strip {
    planes: Planes,
    /// Tiles that match the tile above them, and the tile to their right.
    up: u64,
    right: u64,
    /// Tiles that match two neighbours or more.
    hubs: u64,
    grouped: u64,
}

/// Empty columns on each side of the board, which spare every check against its edges.
const MARGIN: usize = 2;

#[derive(Clone)]
pub struct Board {
    pub rows: usize,
    pub cols: usize,
    /// Column after column, each from the bottom up, with at least one empty cell on top.
    strips: Vec<Strip>,
    /// Strips in a column.
    stride: usize,
    /// For each column, the height below which no cell is grouped, empty or newly changed.
    calm: Vec<usize>,
    /// For each column, how high it stands between the fall and the refill.
    heights: Vec<usize>,
    /// The strips that the last search looked at, a range a column. They hold every group.
    searched: Vec<std::ops::Range<usize>>,
    has_group: bool,
}

impl Board {
    /// A board of `cells`, as they are written, in rows of `cols`.
    pub fn new(cols: usize, cells: &[u8]) -> Board {
        let (rows, width) = (cells.len() / cols, cols + 2 * MARGIN);
        let (stride, calm, heights) = (rows / 64 + 1, vec![rows; width], vec![rows; width]);
        let strips = vec![Strip::default(); width * stride];
        let mut board = Board { rows, cols, strips, stride, calm, heights, searched: Vec::new(), has_group: false };
        for (row, line) in cells.chunks(cols).enumerate() {
            line.iter().enumerate().for_each(|(col, &cell)| board.set(row, col, cell));
        }
        board.find_groups();
        board
    }

    /// A cell's strip, and its bit there.
    fn locate(&self, row: usize, col: usize) -> (usize, usize) {
        let height = self.rows - 1 - row;
        ((col + MARGIN) * self.stride + height / 64, 63 - height % 64)
    }

    /// The cell as it is written.
    pub fn cell(&self, row: usize, col: usize) -> u8 {
        let (at, bit) = self.locate(row, col);
        let code = self.strips[at].planes.iter().rev().fold(0, |code, plane| 2 * code + (plane >> bit & 1));
        b"012345##"[code as usize]
    }

    fn set(&mut self, row: usize, col: usize, cell: u8) {
        let (at, bit) = self.locate(row, col);
        let code = if cell == OBSTACLE { 7 } else { u64::from(cell - EMPTY) };
        for (index, plane) in self.strips[at].planes.iter_mut().enumerate() {
            *plane = *plane & !(1 << bit) | (code >> index & 1) << bit;
        }
        self.calm[col + MARGIN] = self.calm[col + MARGIN].min(self.rows - 1 - row);
    }

    pub fn is_grouped(&self, row: usize, col: usize) -> bool {
        let (at, bit) = self.locate(row, col);
        self.strips[at].grouped >> bit & 1 == 1
    }

    pub fn has_group(&self) -> bool {
        self.has_group
    }

    /// Marks the grouped tiles: the hubs, and the tiles that match a hub beside them.
    fn find_groups(&mut self) {
        self.choose_strips();
        let (strips, stride) = (&mut self.strips[..], self.stride);
        for_each_strip(&self.searched, |at| {
            let (here, above) = (strips[at].planes, strips[at + 1].planes);
            strips[at].up = matching(here, planes(|index| from_above(here[index], above[index])));
            strips[at].right = matching(here, strips[at + stride].planes);
            let [up, down, left, right] = links(strips, at, stride);
            strips[at].hubs = (up & down) | (left & right) | ((up | down) & (left | right));
        });
        let mut grouped = 0;
        for_each_strip(&self.searched, |at| {
            let ([up, down, left, right], hubs) = (links(strips, at, stride), strips[at].hubs);
            strips[at].grouped = hubs
                | (up & from_above(hubs, strips[at + 1].hubs))
                | (down & from_below(hubs, strips[at - 1].hubs))
                | (left & strips[at - stride].hubs)
                | (right & strips[at + stride].hubs);
            grouped |= strips[at].grouped;
        });
        self.has_group = grouped != 0;
        for range in &self.searched {
            let mut height = range.start % stride * 64;
            for strip in &strips[range.clone()] {
                let staying = (strip.grouped | !occupied(strip.planes)).leading_zeros() as usize;
                height += staying;
                if staying < 64 {
                    break;
                }
            }
            self.calm[range.start / stride] = height;
        }
    }

    /// Tiles that did not change were joined in pairs at most, so every tile of a new group lies
    /// within two steps of a change.
    fn choose_strips(&mut self) {
        self.searched.clear();
        for (col, near) in self.calm.windows(2 * MARGIN + 1).enumerate() {
            let lowest = near[0].min(near[1]).min(near[2]).min(near[3]).min(near[4]);
            if lowest < self.rows {
                let bottom = (col + MARGIN) * self.stride;
                self.searched.push(bottom + lowest.saturating_sub(2) / 64..bottom + self.stride);
            }
        }
    }

    /// Empties the grouped cells, and counts them.
    fn clear(&mut self) -> u64 {
        let (strips, mut cleared) = (&mut self.strips[..], 0);
        for_each_strip(&self.searched, |at| {
            let grouped = std::mem::take(&mut strips[at].grouped);
            strips[at].planes.iter_mut().for_each(|plane| *plane &= !grouped);
            cleared += u64::from(grouped.count_ones());
        });
        cleared
    }

    fn fall(&mut self) {
        for (col, &calm) in self.calm.iter().enumerate() {
            if calm < self.rows {
                let column = &mut self.strips[col * self.stride..];
                let mut height = calm / 64 * 64;
                for level in calm / 64..self.stride {
                    let packed = close_gaps(std::mem::take(&mut column[level].planes));
                    put(column, height, packed);
                    height += 64 - occupied(packed).trailing_zeros() as usize;
                }
                self.heights[col] = height;
            }
        }
    }

    /// Tops up every column after a fall, and finds the groups that result.
    fn refill(&mut self, random: &mut Random) {
        for (col, height) in self.heights.iter_mut().enumerate() {
            while *height < self.rows {
                let count = (self.rows - *height).min(LANE);
                put(&mut self.strips[col * self.stride..], *height, draw_tiles(random, count));
                *height += count;
            }
        }
        self.find_groups();
    }
}

#[inline(always)]
fn for_each_strip(ranges: &[std::ops::Range<usize>], mut visit: impl FnMut(usize)) {
    for range in ranges {
        range.clone().for_each(&mut visit);
    }
}

#[inline(always)]
fn planes(plane: impl Fn(usize) -> u64) -> Planes {
    [plane(0), plane(1), plane(2)]
}

fn occupied(cells: Planes) -> u64 {
    cells[0] | cells[1] | cells[2]
}

/// Where both hold a tile of the same colour.
fn matching(cells: Planes, others: Planes) -> u64 {
    let obstacles = cells[1] & cells[2];
    occupied(cells) & !obstacles & !occupied(planes(|index| cells[index] ^ others[index]))
}

/// Gives each cell the bit of the cell above it. The top cell's comes from the next strip up.
fn from_above(bits: u64, next: u64) -> u64 {
    bits << 1 | next >> 63
}

fn from_below(bits: u64, previous: u64) -> u64 {
    bits >> 1 | previous << 63
}

/// The tiles of a strip that match their neighbour above, below, to the left and to the right.
#[inline(always)]
fn links(strips: &[Strip], at: usize, stride: usize) -> [u64; 4] {
    let Strip { up, right, .. } = strips[at];
    [up, from_below(up, strips[at - 1].up), strips[at - stride].right, right]
}

/// Lets the cells fall within their strip. Adding the bits above a gap to themselves doubles
/// them, which moves them one cell down.
fn close_gaps(mut cells: Planes) -> Planes {
    let empty = !occupied(cells);
    let mut gaps = empty & empty.wrapping_add(1); // Empty cells with nothing above them are no gaps.
    while gaps != 0 {
        let above = gaps ^ (gaps - 1);
        cells = planes(|index| cells[index] + (cells[index] & above));
        gaps &= gaps - 1;
    }
    cells
}

/// Stands `cells` on a column at `height`; they may reach into the next strip.
#[inline(always)]
fn put(column: &mut [Strip], height: usize, cells: Planes) {
    let (level, fitting) = (height / 64, !0 >> (height % 64));
    for (index, plane) in cells.iter().enumerate() {
        let turned = plane.rotate_right(height as u32 % 64);
        column[level].planes[index] |= turned & fitting;
        column[level + 1].planes[index] |= turned & !fitting;
    }
}

/// New tiles gather in one word that has a lane of this many bits for each plane.
const LANE: usize = 21;

/// Draws `count` tiles, at most `LANE`, the lowest first.
#[inline(always)]
fn draw_tiles(random: &mut Random, count: usize) -> Planes {
    const COLOURS: [u64; 5] = [1, 1 << LANE, 1 | 1 << LANE, 1 << (2 * LANE), 1 | 1 << (2 * LANE)];
    let lanes = (0..count).fold(0, |lanes, _| 2 * lanes + COLOURS[random.next(5) as usize]);
    planes(|index| lanes >> (index * LANE) << (64 - count))
}
