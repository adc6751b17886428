/// Sorts by a 32-bit key, keeping equal keys in order. A radix sort: it deals the items into piles
/// by 11 bits of the key at a time, lowest bits first, which beats comparing once there are many.
fn radix_sort<T: Copy>(items: &mut Vec<T>, key: impl Fn(&T) -> u32) {
    if items.len() < 256 {
        return items.sort_by_key(key);
    }
    let pile = |item: &T, pass: usize| (key(item) >> (11 * pass)) as usize % 2048;
    let mut sizes = [[0u32; 2048]; 3];
    for item in items.iter() {
        (0..3).for_each(|pass| sizes[pass][pile(item, pass)] += 1);
    }
    let mut dealt = items.clone();
    for (pass, places) in sizes.iter_mut().enumerate() {
        if places.contains(&(items.len() as u32)) {
            continue; // All would land on one pile.
        }
        places.iter_mut().fold(0, |start, place| start + std::mem::replace(place, start));
        for item in items.iter() {
            let place = &mut places[pile(item, pass)];
            dealt[*place as usize] = *item;
            *place += 1;
        }
        std::mem::swap(items, &mut dealt);
    }
}
