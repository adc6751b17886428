from mole_rules import TRAP, best_play, most_urgent_first, print_play, read_moles, read_numbers

# trap whole_windows WA: a hit is taken to occupy a player for the whole of its window
# trap urgent_is_best WA: hitting the most urgent moles is taken to give the best score

rows, cols, seconds, count, players = read_numbers()
moles = read_moles(count, seconds)
if TRAP == "whole_windows":
    kept = []
    for index in sorted(range(count), key=lambda index: -moles[index][4]):
        if sum(moles[other][2] < moles[index][3] and moles[index][2] < moles[other][3] for other in kept) < players:
            kept.append(index)
    print_play(moles, most_urgent_first(moles, kept, seconds, players))
elif TRAP == "urgent_is_best":
    print_play(moles, most_urgent_first(moles, range(count), seconds, players))
else:
    print_play(moles, best_play(moles, seconds, players))
