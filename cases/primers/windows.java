class Windows {
    static int longestWithin(int[] values, int limit) {
        int best = 0, left = 0;
        long total = 0;
        for (int right = 0; right < values.length; right++) {
            total += values[right];
            while (total > limit) total -= values[left++];
            best = Math.max(best, right - left + 1);
        }
        return best;
    }
}
