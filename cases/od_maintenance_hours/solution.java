public class Solution {
    public int[] findMaintenanceWindow(int n, int w, int[] scores) {
        int bestStart = -1, bestTotal = 0;
        int total = 0, zeros = 0;
        for (int end = 0; end < n; end++) {
            total += scores[end];
            zeros += scores[end] == 0 ? 1 : 0;
            int start = end - w + 1;
            if (start < 0) {
                continue; // 窗口还没满
            }
            if (zeros == 0 && (bestStart == -1 || total < bestTotal)) {
                bestStart = start;
                bestTotal = total;
            }
            total -= scores[start];
            zeros -= scores[start] == 0 ? 1 : 0;
        }
        return new int[] {bestStart, bestTotal};
    }
}
