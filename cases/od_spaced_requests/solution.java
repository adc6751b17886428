import java.util.Arrays;

public class Solution {
    public int countValidPlans(int[] timestamps, int minInterval) {
        Arrays.sort(timestamps);
        int n = timestamps.length, count = 0;
        for (int mask = 0; mask < 1 << n; mask++) { // 第 i 位是 1，表示选了第 i 个
            boolean valid = true;
            int last = -1; // 上一个选中的下标
            for (int i = 0; i < n; i++) {
                if ((mask >> i & 1) == 1) {
                    if (last >= 0 && timestamps[i] - timestamps[last] < minInterval) {
                        valid = false;
                    }
                    last = i;
                }
            }
            if (valid) {
                count++;
            }
        }
        return count;
    }
}
