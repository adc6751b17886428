from __future__ import annotations


def step(lamps: list[int]) -> list[int]:
    after = []
    for i in range(len(lamps)):
        left = lamps[i - 1] if i > 0 else 0
        right = lamps[i + 1] if i + 1 < len(lamps) else 0
        after.append(1 if left != right else 0)
    return after


def play(lamps: list[int], rounds: int) -> list[int]:
    for _ in range(rounds):
        after = step(lamps)
        if after == lamps:
            break
        lamps = after
    return lamps
