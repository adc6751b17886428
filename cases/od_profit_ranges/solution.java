import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

public class Solution {
    public int[] monitor(String[] ops, int[] vals) {
        // 之前的每个前缀和出现了几次，不含当前的总和
        Map<Integer, Integer> earlier = new HashMap<>();
        int[] counts = new int[ops.length];
        int total = 0, queries = 0;
        for (int i = 0; i < ops.length; i++) {
            if (ops[i].equals("add")) {
                earlier.merge(total, 1, Integer::sum);
                total += vals[i];
            } else {
                counts[queries++] = earlier.getOrDefault(total - vals[i], 0);
            }
        }
        return Arrays.copyOf(counts, queries);
    }
}
