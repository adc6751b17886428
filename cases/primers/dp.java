class Dp {
    static long bestLoad(int[][] items, int capacity) {
        long[] best = new long[capacity + 1];
        for (int[] item : items) {
            int weight = item[0], value = item[1];
            for (int room = capacity; room >= weight; room--) {
                best[room] = Math.max(best[room], best[room - weight] + value);
            }
        }
        return best[capacity];
    }
}
