from mole_rules import TRAP, print_play, read_moles, read_numbers

# trap quickest_route_only WA: a forward search keeps only the quickest way to each set and last mole
# trap one_best_set WA: only one of the sets with the best score is put in order

rows, cols, seconds, count, cost = read_numbers()
moles = read_moles(count, seconds)
places = [mole[:2] for mole in moles] + [(0, 0)]
travel = [[cost * (abs(r - row) + abs(c - col)) for r, c in places] for row, col in places]
starts = [mole[2] for mole in moles]
ends = [min(mole[3], seconds) for mole in moles]


def score(chosen):
    return sum(mole[4] for index, mole in enumerate(moles) if chosen >> index & 1)


def quickest_route():
    routes, best = [{} for _ in range(1 << count)], (0, [])
    routes[0][count] = (0, [])
    for chosen, by_last in enumerate(routes):
        for last, (now, order) in by_last.items():
            best = min(best, (-score(chosen), order))
            for to in range(count):
                if not chosen >> to & 1 and (second := max(starts[to], now + travel[last][to])) < ends[to]:
                    route, known = (second + 1, order + [to]), routes[chosen | 1 << to]
                    known[to] = min(known.get(to, route), route)
    return best[1]


# For a set of moles: those that can be hit first, each with the last second that leaves time for the rest.
latest = [{} for _ in range(1 << count)]
for chosen in range(1 << count):
    for first in range(count):
        if chosen >> first & 1:
            rest, way, second = chosen ^ 1 << first, travel[first], ends[first] - 1
            if rest:
                second = min(second, max([due - way[to] for to, due in latest[rest].items()], default=0) - 1)
            if second >= starts[first]:
                latest[chosen][first] = second


def smallest_order(chosen):
    order, now, last = [], 0, count
    while firsts := [to for to, due in latest[chosen].items() if now + travel[last][to] <= due]:
        to = firsts[0]
        order.append(to)
        chosen, now, last = chosen ^ 1 << to, max(starts[to], now + travel[last][to]) + 1, to
    return order


possible = [chosen for chosen, firsts in enumerate(latest) if any(travel[count][to] <= firsts[to] for to in firsts)]
top = max(map(score, possible), default=0)
best_sets = [chosen for chosen in possible if score(chosen) == top]
best_order = min(map(smallest_order, best_sets[:1] if TRAP == "one_best_set" else best_sets), default=[])

hits, now, last = [], 0, count
for to in quickest_route() if TRAP == "quickest_route_only" else best_order:
    hits.append((max(starts[to], now + travel[last][to]), to))
    now, last = hits[-1][0] + 1, to
print_play(moles, hits)
