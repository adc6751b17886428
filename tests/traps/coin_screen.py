"""The game that the attempts at coin_game and coin_learn play."""

from collections import Counter
from dataclasses import dataclass

from coin_rules import moved, ticks_to_fall
from java_random import Random


@dataclass
class Drop:
    kind: str
    x: int
    y: int
    vy: int
    value: int
    lands: int  # The frame in which it first touches the line.
    leaves: int  # The frame in which it is gone.


class Game:
    def __init__(self, screen, rates, seed):
        self.width, self.height, self.speed, self.frames, self.lives = screen
        self.coin_every, self.coin_percent, self.bomb_every, self.bomb_percent = rates
        self.random, self.paddle, self.frame, self.drops = Random(seed), self.width // 2, 0, []
        self.tally = Counter(lives=self.lives)

    def over(self):
        return self.frame == self.frames or self.tally["lives"] == 0

    def add(self, kind, radius, x, vy, value):
        lands = self.frame - 1 + ticks_to_fall(100 * (self.height - 30 - radius), vy)
        leaves = self.frame - 1 + ticks_to_fall(100 * (self.height + radius) + 1, vy)
        self.drops.append(Drop(kind, x, 0, vy, value, lands, leaves))

    def begin_frame(self):
        self.frame += 1
        draw = self.random.next
        if self.frame % self.coin_every == 0 and draw(100) < self.coin_percent:
            self.add("coin", 10, draw(self.width), 200 + draw(300), 10 + draw(50))
        if self.frame % self.bomb_every == 0 and draw(100) < self.bomb_percent:
            self.add("bomb", 12, draw(self.width), 300, 0)

    def ticks_until(self, frame):
        return max(1, frame - self.frame + 1)

    def finish_frame(self, target):
        """Steps 2 to 4. Returns the kinds of the drops that were caught."""
        self.paddle = moved(self.paddle, target, self.speed, self.width)
        caught, staying = [], []
        for drop in self.drops:
            drop.y += drop.vy
            drop.vy += 50
            if self.frame >= drop.lands and abs(drop.x - self.paddle) <= 40:
                caught.append(drop.kind)
                self.tally[drop.kind, "caught"] += 1
                self.tally["score"] += drop.value
            elif self.frame >= drop.leaves:
                self.tally[drop.kind, "missed"] += 1
            else:
                staying.append(drop)
        self.drops = staying
        self.tally["lives"] = max(0, self.tally["lives"] - caught.count("bomb"))
        self.tally["frames"] += 1
        return caught


def print_tally(tally):
    for name in ("frames", "score", "lives"):
        print(name, tally[name])
    for kind in ("coin", "bomb"):
        print(kind + "s", tally[kind, "caught"], tally[kind, "missed"])
    coins = max(1, tally["coin", "caught"] + tally["coin", "missed"])
    tenths = (2000 * tally["coin", "caught"] + coins) // (2 * coins)
    print(f"rate {tenths // 10}.{tenths % 10}%")
