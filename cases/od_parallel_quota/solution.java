import java.util.ArrayDeque;
import java.util.Deque;

public class Solution {
    public int maxParallelQuota(int[] vram) {
        Deque<Integer> stack = new ArrayDeque<>(); // 下标，对应的显存从栈底到栈顶递增
        int best = 0;
        for (int end = 0; end <= vram.length; end++) {
            int size = end < vram.length ? vram[end] : 0; // 末尾补 0，让剩下的全部出栈
            while (!stack.isEmpty() && vram[stack.peek()] >= size) {
                int smallest = stack.pop();
                int start = stack.isEmpty() ? 0 : stack.peek() + 1;
                best = Math.max(best, vram[smallest] * (end - start));
            }
            stack.push(end);
        }
        return best;
    }
}
