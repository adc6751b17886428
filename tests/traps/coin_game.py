from math import inf

from coin_rules import TRAP, priority_in_tenths, read_numbers
from coin_screen import Game, print_tally

# trap plan_too_fast WA: a plan moves 20 pixels a frame, whatever the speed
# trap bomb_for_one_move WA: a plan avoids a bomb only in its landing frame

CONTACT = -(10**6)


def greedy(game):
    paddle, line = game.paddle, 100 * (game.height - 30)
    bombs = [drop.x for drop in game.drops if drop.kind == "bomb" and abs(drop.y - line) < 2000]
    target, best = paddle, -inf
    for drop in game.drops:
        landing, distance = game.ticks_until(drop.lands), abs(drop.x - paddle)
        if drop.kind == "coin" and distance <= game.speed * landing:
            risk = sum(min(paddle, drop.x) <= x <= max(paddle, drop.x) for x in bombs)
            priority = priority_in_tenths(drop.value, landing, distance, risk)
            if priority > best:
                target, best = drop.x, priority
    return target


def dp(game):
    events, speed = {}, 20 if TRAP == "plan_too_fast" else game.speed
    for drop in game.drops:
        landing = game.ticks_until(drop.lands)
        if drop.kind == "bomb":
            last = landing if TRAP == "bomb_for_one_move" else game.ticks_until(drop.leaves)
            for move in range(landing, last + 1):
                events.setdefault(move, []).append((drop.x, CONTACT))
        elif drop.lands >= game.frame:
            events.setdefault(landing, []).append((drop.x, drop.value))

    def within(moves):
        return range(max(40, game.paddle - moves * speed), min(game.width - 40, game.paddle + moves * speed) + 1)

    # For each position, the worth of the best plan from this move on.
    worth = [0] * game.width
    for move in range(max(events, default=1), 0, -1):
        later, worth = worth, [-inf] * len(worth)
        for place in within(move):
            worth[place] = max(later[place - speed : place + speed + 1])
        for x, value in events.get(move, []):
            for place in range(max(0, x - 40), min(game.width, x + 41)):
                worth[place] += value
    return min(within(1), key=lambda place: (-worth[place], abs(place - game.width // 2)))


def hybrid(game):
    coins = sum(drop.kind == "coin" for drop in game.drops)
    return greedy(game) if coins <= 3 else dp(game)


*screen, seed = read_numbers()
game = Game(screen, read_numbers(), seed)
strategy = {"greedy": greedy, "dp": dp, "hybrid": hybrid}[input().strip()]
while not game.over():
    game.begin_frame()
    game.finish_frame(strategy(game))
print_tally(game.tally)
print("paddle", game.paddle)
