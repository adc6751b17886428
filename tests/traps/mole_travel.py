from mole_rules import print_play, read_moles, read_numbers, soonest_first

# trap hit_takes_no_time WA: the hammer is free again in the second of a hit
# trap hit_after_game WA: a mole that ends late is hit when the game is over
# trap end_cut_down WA: ends past the game's end compare as equal

rows, cols, seconds, count, cost = read_numbers()
moles = read_moles(count, seconds)
print_play(moles, soonest_first(moles, seconds, cost))
