import java.util.*;

class PrefixSums {
    static long countRuns(int[] values, int target) {
        Map<Long, Integer> earlier = new HashMap<>();
        earlier.put(0L, 1);
        long prefix = 0, runs = 0;
        for (int value : values) {
            prefix += value;
            runs += earlier.getOrDefault(prefix - target, 0);
            earlier.merge(prefix, 1, Integer::sum);
        }
        return runs;
    }
}
