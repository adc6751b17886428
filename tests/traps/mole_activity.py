import sys
from collections import Counter

from mole_rules import TRAP, read_moles, read_numbers

# trap long_windows_skipped WA: a window that reaches past the game is skipped, not cut off
# trap up_at_end WA: a mole is still up in the second of its end

rows, cols, seconds, count, questions = read_numbers()
moles = read_moles(count, seconds)
coming, going, asked = ([[] for _ in range(seconds)] for _ in range(3))
for index, (row, col, start, end, _) in enumerate(moles):
    if TRAP == "long_windows_skipped" and end > seconds:
        continue
    coming[start].append(index)
    if end < seconds:
        going[end].append(index)
for number in range(questions):
    query = sys.stdin.readline().split()
    asked[int(query[-1])].append((number, query))

up, in_hole, answers = set(), Counter(), [""] * questions
for second in range(seconds):
    for index in going[second]:
        up.remove(index)
        hole = moles[index][:2]
        in_hole[hole] -= 1
        if not in_hole[hole]:
            in_hole.pop(hole)
    for index in coming[second]:
        up.add(index)
        in_hole[moles[index][:2]] += 1
    for number, query in asked[second]:
        if query[0] == "count":
            answers[number] = str(len(in_hole))
        elif query[0] == "hole":
            answers[number] = str(in_hole[int(query[1]), int(query[2])])
        else:
            answers[number] = " ".join(map(str, [len(up), *sorted(up)]))
print("\n".join(answers))
