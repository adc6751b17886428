from mole_rules import most_urgent_first, print_play, read_moles, read_numbers

# trap end_cut_down WA: ends past the game's end compare as equal
# trap overflow WA: the score is kept in 32 bits
# trap every_second TLE: the clock steps through the seconds in which nothing is up

rows, cols, seconds, count = read_numbers()
moles = read_moles(count, seconds)
print_play(moles, most_urgent_first(moles, range(count), seconds))
