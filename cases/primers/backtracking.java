class Backtracking {
    static long extend(int[] values, int gap, boolean[] used, int placed, int last) {
        if (placed == values.length) return 1;
        long ways = 0;
        for (int i = 0; i < values.length; i++) {
            if (used[i] || (placed > 0 && Math.abs(values[i] - last) < gap)) continue;
            used[i] = true;
            ways += extend(values, gap, used, placed + 1, values[i]);
            used[i] = false;
        }
        return ways;
    }

    static long countOrders(int[] values, int gap) {
        return extend(values, gap, new boolean[values.length], 0, 0);
    }
}
