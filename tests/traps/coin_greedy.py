import sys
from itertools import accumulate

from coin_rules import TRAP, hundredths, moved, priority_in_tenths, read_numbers, ticks_to_fall

# trap only_positive WA: a coin with a priority below 0 is never the target
# trap last_of_equals WA: of equal priorities, the last coin wins

width, height, speed, paddle, count = read_numbers()
line = 100 * (height - 30)
coins, damage_at = [], [0] * width
for _ in range(count):
    kind, x, y, vy, amount = sys.stdin.readline().split()
    if kind == "coin":
        coins.append((int(x), hundredths(y), hundredths(vy), int(amount)))
    elif abs(hundredths(y) - line) < 2000:
        damage_at[int(x)] += int(amount)
damage_before = [0, *accumulate(damage_at)]

target, best, answers = paddle, 0 if TRAP == "only_positive" else -(10**18), []
for x, y, vy, value in coins:
    landing, distance = ticks_to_fall(line - 1000 - y, vy), abs(x - paddle)
    if distance > speed * landing:
        answers.append("unreachable")
        continue
    risk = damage_before[max(x, paddle) + 1] - damage_before[min(x, paddle)]
    priority = priority_in_tenths(value, landing, distance, risk)
    answers.append(f"{priority / 10:.1f}")
    if priority > best or priority == best and TRAP == "last_of_equals":
        target, best = x, priority
print("\n".join([*answers, f"target {target}", f"paddle {moved(paddle, target, speed, width)}"]))
