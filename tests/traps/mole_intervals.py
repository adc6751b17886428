from bisect import bisect_left, bisect_right

from mole_rules import TRAP, read_moles, read_numbers

# trap touching_overlap WA: a mole that starts just as another ends is taken to overlap it
# trap earliest_end WA: every mole that fits is held, in the order of their ends, whatever it scores

rows, cols, seconds, count = read_numbers()
moles = sorted(read_moles(count, seconds), key=lambda mole: mole[3])
ends = [mole[3] for mole in moles]
best, free = [0], 0
for _, _, start, end, score in moles:
    if TRAP != "earliest_end":
        earlier = bisect_left(ends, start) if TRAP == "touching_overlap" else bisect_right(ends, start)
        best.append(max(best[-1], best[earlier] + score))
    elif start >= free:
        best.append(best[-1] + score)
        free = end
print(best[-1])
