class Bits {
    static int countSubsets(int[] values, int target) {
        int n = values.length, count = 0;
        for (int mask = 0; mask < 1 << n; mask++) {
            long total = 0;
            for (int i = 0; i < n; i++) {
                if ((mask >> i & 1) == 1) total += values[i];
            }
            if (total == target) count++;
        }
        return count;
    }
}
