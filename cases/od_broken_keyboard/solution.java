import java.util.*;

public class Solution {
    public int[][] countKeys(String s) {
        Map<Integer, Integer> presses = new HashMap<>();
        for (int i = 0; i < s.length(); i++) {
            char key = s.charAt(i);
            if (s.startsWith("uu", i) || s.startsWith("tt", i)) {
                key = key == 'u' ? 'j' : 'b';
                i++; // 两个字符来自同一次按键
            }
            presses.merge(Character.digit(key, 36), 1, Integer::sum); // 编号恰好是 36 进制的数值
        }
        List<int[]> rows = new ArrayList<>();
        presses.forEach((code, count) -> rows.add(new int[] {code, count}));
        rows.sort((a, b) -> a[1] != b[1] ? b[1] - a[1] : a[0] - b[0]);
        return rows.toArray(new int[0][]);
    }
}
