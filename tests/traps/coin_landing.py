import sys

from coin_rules import fallen, hundredths, read_numbers, ticks_to_fall

# trap textbook_fall WA: the fall is taken to be vy t + gravity t^2 / 2
# trap truncated_decimals WA: a decimal is read as a float, multiplied by 100 and cut off
# trap every_tick TLE: the ticks are counted one by one

height, line, gravity = sys.stdin.readline().split()
height, line, gravity = int(height), int(line), hundredths(gravity)
paddle, width, count = read_numbers()
answers = []
for _ in range(count):
    x, y, vy, radius = sys.stdin.readline().split()
    x, y, vy, radius = int(x), hundredths(y), hundredths(vy), int(radius)
    landing = ticks_to_fall(100 * (line - radius) - y, vy, gravity)
    gone = ticks_to_fall(100 * (height + radius) - y + 1, vy, gravity)
    y += fallen(vy, gravity, landing)
    result = "caught" if 2 * abs(x - paddle) <= width else "missed"
    answers.append(f"{landing} {y // 100}.{y % 100:02} {gone} {result}\n")
sys.stdout.write("".join(answers))
