from collections import Counter
from operator import mul
from typing import NamedTuple

ONE = 1 << 20  # 定点数的 1.0

width, height, speed, frames, lives, seed = map(int, input().split())
coin_every, coin_percent, bomb_every, bomb_percent = map(int, input().split())
training, tests = map(int, input().split())
hidden, memory, batch, sync = map(int, input().split())


class Random:
    """与 java.util.Random 一致。"""

    def __init__(self, seed: int) -> None:
        self.state = (seed ^ 0x5DEECE66D) % (1 << 48)

    def next(self, n: int) -> int:
        while True:
            self.state = (self.state * 0x5DEECE66D + 11) % (1 << 48)
            bits = self.state >> 17
            if n & (n - 1) == 0:
                return n * bits >> 31
            if bits - bits % n + n - 1 < 1 << 31:
                return bits % n


class Drop(NamedTuple):
    lands: int  # 首次触线、出屏的帧号
    leaves: int
    kind: str
    x: int
    value: int


class Game:
    """只要还没结束，就停在某一帧的第 1 步之后。"""

    def __init__(self, game_seed: int) -> None:
        self.random, self.tally = Random(game_seed), Counter(lives=lives)
        self.paddle, self.frame, self.over = width // 2, 0, False
        self.drops: list[Drop] = []
        self.begin_frame()

    def begin_frame(self) -> None:
        self.frame += 1
        draw = self.random.next
        if self.frame % coin_every == 0 and draw(100) < coin_percent:
            self.add("coin", 10, draw(width), 200 + draw(300), 10 + draw(50))
        if self.frame % bomb_every == 0 and draw(100) < bomb_percent:
            self.add("bomb", 12, draw(width), 300, 0)

    def add(self, kind: str, radius: int, x: int, vy: int, value: int) -> None:
        lands = next(t for t in range(1, 99) if vy * t + 25 * t * (t - 1) >= 100 * (height - 30 - radius))
        leaves = next(t for t in range(lands, 99) if vy * t + 25 * t * (t - 1) > 100 * (height + radius))
        self.drops.append(Drop(self.frame + lands - 1, self.frame + leaves - 1, kind, x, value))
        self.drops.sort(key=lambda drop: drop.lands)  # 稳定排序：同一帧触线的仍按出现顺序

    def play(self, action: int) -> int:
        """走完这一帧，返回奖励。"""
        self.paddle = max(40, min(width - 40, self.paddle + (0, -speed, speed)[action]))
        reward = 0
        for drop in [drop for drop in self.drops if drop.lands <= self.frame]:
            if abs(drop.x - self.paddle) <= 40:
                self.drops.remove(drop)
                self.tally[drop.kind + " caught"] += 1
                self.tally["score"] += drop.value
                if drop.kind == "bomb":
                    self.tally["lives"] = max(0, self.tally["lives"] - 1)
                reward += ONE if drop.kind == "coin" else -4 * ONE
            elif drop.leaves == self.frame:
                self.drops.remove(drop)
                self.tally[drop.kind + " missed"] += 1
        self.over = self.frame == frames or self.tally["lives"] == 0
        if not self.over:
            self.begin_frame()
        return reward

    def measure(self, kind: str) -> list[int]:
        for drop in self.drops:
            d, g = drop.x - self.paddle, drop.leaves - self.frame + 1
            if drop.kind == kind and abs(d) - 40 <= speed * g:
                return [4 * max(0, d), 4 * max(0, -d), 8 * max(0, 40 - g)]
        return [0, 0, 0]

    def features(self) -> list[int]:
        return [256, 1024 * self.paddle // width - 512] + self.measure("coin") + self.measure("bomb")


def clamp(value: int, most: int) -> int:
    return most if value > most else -most if value < -most else value


class Network:
    """w[j] 是隐藏单元 j 的 8 个输入权重，v[a] 是各单元通向动作 a 的权重（下标顺序与题面相反）。"""

    def __init__(self, w: list[list[int]], v: list[list[int]]) -> None:
        self.w, self.v = [row[:] for row in w], [row[:] for row in v]  # 逐行复制，才不会和原网络共用

    def forward(self, x: list[int]) -> tuple[list[int], list[int]]:
        h = [max(0, sum(map(mul, row, x)) >> 8) for row in self.w]
        return h, [sum(map(mul, row, h)) >> 20 for row in self.v]

    def best_action(self, x: list[int]) -> int:
        q = self.forward(x)[1]
        return q.index(max(q))

    def learn(self, x: list[int], action: int, goal: int, rate: int) -> None:
        h, q = self.forward(x)
        error, v = clamp(goal - q[action], 4 * ONE), self.v[action]
        for j, w in enumerate(self.w):
            if h[j] > 0:
                back = (error * v[j]) >> 20  # 用更新之前的 v
                v[j] = clamp(v[j] + ((error * h[j]) >> (20 + rate)), 16 * ONE)
                for i in range(8):
                    w[i] = clamp(w[i] + ((back * x[i]) >> (8 + rate)), 16 * ONE)


def train() -> Network:
    draw = Random(seed).next  # 玩家自己的生成器，各局之间不重置
    units = [[draw(1025) - 512 for _ in range(11)] for _ in range(hidden)]
    net = Network([[1024 * z for z in unit[:8]] for unit in units], [[256 * u[a] for u in units] for a in (8, 9, 10)])
    target, steps = Network(net.w, net.v), 0
    replay: dict[int, tuple[list[int], int, int, list[int]]] = {}  # y 为空表示本局已结束
    for k in range(training):
        game, rate = Game(seed + tests + 1 + k), 7 + 4 * k // training
        while not game.over:
            x = game.features()
            action = draw(3) if draw(100) < 25 else net.best_action(x)
            reward = sum(game.play(action) for _ in range(4) if not game.over)
            replay[steps % memory] = (x, action, reward, [] if game.over else game.features())
            steps += 1
            for _ in range(batch):
                x, action, reward, y = replay[draw(min(steps, memory))]
                future = max(target.forward(y)[1]) if y else 0
                net.learn(x, action, reward + ((29 * future) >> 5), rate)
            if steps % sync == 0:
                target = Network(net.w, net.v)
    return net


player = train()
total: Counter[str] = Counter()
for number in range(tests):
    test = Game(seed + 1 + number)
    while not test.over:
        test.play(player.best_action(test.features()))
    total += test.tally + Counter(frames=test.frame)

for name in ("frames", "score", "lives"):
    print(name, total[name])
print("coins", total["coin caught"], total["coin missed"])
print("bombs", total["bomb caught"], total["bomb missed"])
ended = max(1, total["coin caught"] + total["coin missed"])
tenths = (2000 * total["coin caught"] + ended) // (2 * ended)
print(f"rate {tenths // 10}.{tenths % 10}%")
print("weights", sum(map(sum, player.w + player.v)))
