from collections import Counter, defaultdict

from coin_rules import TRAP, read_numbers
from coin_screen import Game, print_tally
from java_random import Random

# trap floor_division WA: the divisions round down, not towards zero
# trap act_before_update WA: a frame's action is chosen before the last frame's update

*screen, seed = read_numbers()
rates = read_numbers()
training, tests = read_numbers()
table, updates, explorer = defaultdict(lambda: [0, 0, 0]), Counter(), Random(seed)


def divide(above, below):
    return above // below if above >= 0 or TRAP == "floor_division" else -(-above // below)


def coin_part(game, coins):
    for coin in coins:
        gap = abs(coin.x - game.paddle) - 40
        if gap <= game.speed * game.ticks_until(coin.leaves):
            return coin.x > game.paddle, (gap > -game.speed) + (gap > 0) + (gap > 40)
    return None


def bomb_part(game, bombs):
    for bomb in bombs:
        left = bomb.x > 80 and (bomb.x > game.paddle or bomb.x >= game.width - 80)
        way = 41 + (game.paddle - bomb.x if left else bomb.x - game.paddle)
        spare = game.speed * game.ticks_until(bomb.lands) - way
        if spare < 2 * game.speed:
            return left, (spare >= 0) + (spare >= game.speed)
    return None


def next_state(game):
    game.begin_frame()
    drops = sorted(game.drops, key=lambda drop: drop.lands)
    coins, bombs = ([drop for drop in drops if drop.kind == kind] for kind in ("coin", "bomb"))
    return 3 * (game.paddle - 40) // (game.width - 79), coin_part(game, coins), bomb_part(game, bombs)


def play(game_seed, learning):
    game = Game(screen, rates, game_seed)
    state = next_state(game)
    values = table[state]
    while state:
        action = explorer.next(3) if learning and explorer.next(100) < 10 else values.index(max(values))
        caught = game.finish_frame(game.paddle + (0, -game.speed, game.speed)[action])
        following = None if game.over() else next_state(game)
        values = table[following][:] if TRAP == "act_before_update" else table[following]
        if learning:
            reward = 10**6 * caught.count("coin") - 10**7 * caught.count("bomb")
            future = max(values) if following else 0
            updates[state, action] += 1
            error = reward + divide(9 * future, 10) - table[state][action]
            table[state][action] += divide(error, min(256, 1 + updates[state, action] // 8))
        state = following
    return game.tally


for number in range(training):
    play(seed + tests + 1 + number, True)
print_tally(sum((play(seed + 1 + number, False) for number in range(tests)), Counter()))
print("table", sum(map(sum, table.values())))
