import java.util.*;

class Hashing {
    static long countPairs(int[] values, int target) {
        Map<Long, Integer> seen = new HashMap<>();
        long pairs = 0;
        for (long value : values) {
            pairs += seen.getOrDefault(target - value, 0);
            seen.merge(value, 1, Integer::sum);
        }
        return pairs;
    }
}
