from collections import deque
from itertools import accumulate
from math import inf

from coin_rules import TRAP, read_numbers

# trap start_anywhere WA: cells that the paddle cannot have reached yet count as 0
# trap rightmost WA: of equally good cells in an earlier frame, the rightmost is taken

cells, frames, speed, reach, start, count = read_numbers()
drops = [{} for _ in range(frames)]
for _ in range(count):
    frame, cell, value = read_numbers()
    drops[frame - 1][cell] = value + drops[frame - 1].get(cell, 0)


def gains(landing):
    changes = [0] * (cells + 1)
    for cell, value in landing.items():
        changes[max(0, cell - reach)] += value
        changes[min(cells, cell + reach + 1)] -= value
    return accumulate(changes)


def best_nearby(totals):
    """For each cell, the highest total that is at most `speed` away."""
    window, best = deque(), []
    for ahead in range(cells + speed):
        if ahead < cells:
            while window and totals[window[-1]] < totals[ahead]:
                window.pop()
            window.append(ahead)
        if ahead >= speed:
            if window[0] < ahead - 2 * speed:
                window.popleft()
            best.append(totals[window[0]])
    return best


totals = [0 if cell == start or TRAP == "start_anywhere" else -inf for cell in range(cells)]
table = []
for landing in drops:
    totals = [before + gain for before, gain in zip(best_nearby(totals), gains(landing))]
    table.append(totals)
path = [totals.index(max(totals))]
for row in reversed(table[:-1]):
    nearby = range(max(0, path[-1] - speed), min(cells, path[-1] + speed + 1))
    path.append(max(reversed(nearby) if TRAP == "rightmost" else nearby, key=row.__getitem__))
print(max(totals))
print(*reversed(path))
