import java.util.*;

class Sorting {
    static long coveredLength(int[][] intervals) {
        Arrays.sort(intervals, (a, b) -> a[0] != b[0] ? Integer.compare(a[0], b[0]) : Integer.compare(b[1], a[1]));
        long total = 0, reach = 0;
        for (int[] each : intervals) {
            reach = Math.max(reach, each[0]);
            if (each[1] > reach) {
                total += each[1] - reach;
                reach = each[1];
            }
        }
        return total;
    }
}
