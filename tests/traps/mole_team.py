from math import inf

from mole_rules import TRAP, read_moles, read_numbers

# trap any_distance WA: of the choices with the best score, the shortest is not preferred
# trap none_ranks_first WA: having no mole ranks before every id
# trap hit_after_game WA: a mole that ends late is hit when the game is over

rows, cols, seconds, count, cost, players = read_numbers()
moles = read_moles(count, seconds)
places = [read_numbers() for _ in range(players)]


def distance(player, index):
    return abs(places[player][0] - moles[index][0]) + abs(places[player][1] - moles[index][1])


def price(player, index):
    """All three aims in one number, the lower the better. The ids are its last digits, in base count + 1."""
    digit, unit = (count + 1) ** (players - 1 - player), (count + 1) ** players
    if index >= count:
        return (-1 if TRAP == "none_ranks_first" else count) * digit
    _, _, _, end, score = moles[index]
    if cost * distance(player, index) >= (end if TRAP == "hit_after_game" else min(end, seconds)):
        return 2 * unit
    steps = 0 if TRAP == "any_distance" else distance(player, index)
    return (steps - score * 10**6) * unit + index * digit


def cheapest_owners(prices, width):
    """The Hungarian method: for each column, the row that it is given to, or None."""
    owner, row_level, level = [None] * (width + 1), [0] * len(prices), [0] * (width + 1)
    for newcomer in range(len(prices)):
        column, owner[width] = width, newcomer
        slack, came_from, reached, others = [inf] * width, [width] * width, [], set(range(width))
        while (row := owner[column]) is not None:
            reached.append(column)
            for other in others:
                reduced = prices[row][other] - row_level[row] - level[other]
                if reduced < slack[other]:
                    slack[other], came_from[other] = reduced, column
            column = min(others, key=slack.__getitem__)
            step = slack[column]
            for other in reached:
                row_level[owner[other]] += step
                level[other] -= step
            for other in others:
                slack[other] -= step
            others.remove(column)
        while column != width:
            owner[column] = owner[came_from[column]]
            column = came_from[column]
    return owner[:width]


width = count + players
owners = cheapest_owners([[price(player, index) for index in range(width)] for player in range(players)], width)
chosen = {player: index for index, player in enumerate(owners[:count]) if player is not None}
print(sum(moles[index][4] for index in chosen.values()), len(chosen), sum(distance(*pair) for pair in chosen.items()))
print(*(chosen.get(player, -1) for player in range(players)))
