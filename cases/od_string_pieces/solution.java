public class Solution {
    public String processChunks(String s, int n) {
        StringBuilder kept = new StringBuilder();
        for (int start = 0; start < s.length(); start += n) {
            int end = Math.min(start + n, s.length()); // 最后一段可能不足 n 个
            int[] last = new int[26];
            for (int i = start; i < end; i++) {
                last[s.charAt(i) - 'a'] = i; // 后面的下标覆盖前面的
            }
            for (int i = start; i < end; i++) {
                if (last[s.charAt(i) - 'a'] == i) {
                    kept.append(s.charAt(i));
                }
            }
        }
        return kept.toString();
    }
}
