from java_random import Random
from mole_rules import TRAP, best_play, most_urgent_first, new_mole, read_numbers, soonest_first, total

# trap one_picker WA: the generator for random picks is not started afresh in each game
# trap float_rounding WA: the decimals are rounded by printing floating-point numbers

rows, cols, seconds, count, cost = read_numbers()
mole_seed, pick_seed, games = read_numbers()


def deal(seed):
    draw = Random(seed).next
    return [(draw(rows), draw(cols), draw(seconds - 3), 2 + draw(4), 10 + draw(91)) for _ in range(count)]


def random_play(moles, picker):
    left, hits = dict(enumerate(moles)), []
    for second in range(seconds):
        up = [index for index, mole in left.items() if mole[2] <= second < mole[3]]
        if up:
            index = up[picker.next(len(up))]
            hits.append((second, index))
            left.pop(index)
    return hits


def decimal(above, below, places):
    if TRAP == "float_rounding":
        return f"{above / below:.{places}f}"
    units = (2 * abs(above) * 10**places + below) // (2 * below)
    return f"{'-' if above < 0 and units else ''}{units // 10**places}.{units % 10**places:0{places}}"


print(rows, cols, seconds, count)
first = deal(mole_seed)
for mole in first:
    print(*mole)
holes = [[mole[:2] for mole in first if 0 <= second - mole[2] < mole[3]] for second in range(seconds)]
print("busy", *(len(set(up)) for up in holes))

names = ["greedy", "travel", "random", "optimal"]
scores, hit_counts = dict.fromkeys(names, 0), dict.fromkeys(names, 0)
for game in range(games):
    moles = [new_mole(*mole, seconds) for mole in deal(mole_seed + game)]
    if game == 0 or TRAP != "one_picker":
        picker = Random(pick_seed)
    plays = [
        most_urgent_first(moles, range(count), seconds),
        soonest_first(moles, seconds, cost),
        random_play(moles, picker),
        best_play(moles, seconds),
    ]
    for name, hits in zip(names, plays):
        scores[name] += total(moles, hits)
        hit_counts[name] += len(hits)
for name in names:
    print(name, decimal(scores[name], games, 2), decimal(hit_counts[name], games, 2))
print(f"gain {decimal(100 * (scores['greedy'] - scores['random']), scores['random'], 1)}%")
print(f"ratio {decimal(100 * scores['greedy'], scores['optimal'], 1)}%")
