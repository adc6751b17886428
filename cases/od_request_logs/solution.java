import java.util.*;

public class Solution {
    public int[][] mergeLogs(String[] paths, int[] responseTimes) {
        List<int[]> rows = new ArrayList<>();
        int start = 0;
        while (start < paths.length) {
            int end = start;
            int total = 0; // 最多 10^9，int 放得下
            while (end < paths.length && paths[end].equals(paths[start])) {
                total += responseTimes[end++];
            }
            // 这一段是 [start, end)
            rows.add(new int[] {start, end - start, total / (end - start)});
            start = end;
        }
        return rows.toArray(new int[0][]);
    }
}
