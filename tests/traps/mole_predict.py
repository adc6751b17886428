from mole_rules import TRAP, read_numbers

# trap column_first WA: the hammer walks to the guess's column before its row
# trap latest_of_equals WA: of holes that followed equally often, the latest is guessed

rows, cols, count, cost, gap, duration = read_numbers()


def walk(hole, goal):
    place, steps = list(hole), gap // cost
    for axis in (1, 0) if TRAP == "column_first" else (0, 1):
        move = max(-steps, min(steps, goal[axis] - place[axis]))
        place[axis] += move
        steps -= abs(move)
    return place


def try_hit(tally, hammer, row, col, score):
    if cost * (abs(row - hammer[0]) + abs(col - hammer[1])) < duration:
        tally[0] += score
        tally[1] += 1


aimed, unaimed, right, guesses = [0, 0], [0, 0], 0, 0
followed, favourite, previous = {}, {}, (0, 0)
for index in range(count):
    row, col, score = read_numbers()
    hole, guess = (row, col), favourite.get(previous)
    try_hit(unaimed, previous, row, col, score)
    try_hit(aimed, walk(previous, guess) if guess else previous, row, col, score)
    guesses += guess is not None
    right += guess == hole
    if index > 0:
        times = followed[previous, hole] = followed.get((previous, hole), 0) + 1
        most = followed.get((previous, guess), 0)
        if times > most or times == most and (hole < guess or TRAP == "latest_of_equals"):
            favourite[previous] = hole
    previous = hole
print("aimed", *aimed)
print("unaimed", *unaimed)
print("guessed", right, guesses)
