import java.util.*;

class Stacks {
    static int[] nextSmaller(int[] values) {
        int[] answer = new int[values.length];
        Arrays.fill(answer, values.length);
        Deque<Integer> waiting = new ArrayDeque<>();
        for (int i = 0; i < values.length; i++) {
            while (!waiting.isEmpty() && values[waiting.peek()] > values[i]) answer[waiting.pop()] = i;
            waiting.push(i);
        }
        return answer;
    }
}
