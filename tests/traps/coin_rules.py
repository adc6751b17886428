"""What the coin attempts share. Heights and speeds are whole numbers of hundredths of a pixel."""

import sys
from math import sqrt

TRAP = sys.argv[1] if len(sys.argv) > 1 else ""


def read_numbers():
    return [int(field) for field in sys.stdin.readline().split()]


def hundredths(text):
    return int(float(text) * 100) if TRAP == "truncated_decimals" else round(float(text) * 100)


def fallen(vy, gravity, ticks):
    return vy * ticks + gravity * ticks * (ticks if TRAP == "textbook_fall" else ticks - 1) // 2


def ticks_to_fall(distance, vy, gravity=50):
    """The least number of ticks, 1 or more, in which a drop falls at least that far."""
    if distance <= 0:
        return 1
    lead = vy if TRAP == "textbook_fall" else vy - gravity / 2
    # The root of the quadratic, less a margin for its rounding.
    root = (sqrt(lead * lead + 2 * gravity * distance) - lead) / gravity - 0.01
    ticks = 1 if TRAP == "every_tick" else max(1, int(root))
    while fallen(vy, gravity, ticks) < distance:
        ticks += 1
    return ticks


def moved(paddle, target, speed, width):
    paddle += max(-speed, min(speed, target - paddle))
    return max(40, min(width - 40, paddle))


def priority_in_tenths(value, landing, distance, risk):
    return 100 * value + 10 * max(0, 50 - landing) - 3 * distance - 1000 * risk
