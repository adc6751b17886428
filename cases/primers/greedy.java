import java.util.*;

class Greedy {
    static int roomsNeeded(int[][] meetings) {
        Arrays.sort(meetings, Comparator.comparingInt(meeting -> meeting[0]));
        PriorityQueue<Integer> ends = new PriorityQueue<>();
        int most = 0;
        for (int[] meeting : meetings) {
            while (!ends.isEmpty() && ends.peek() <= meeting[0]) ends.poll();
            ends.add(meeting[1]);
            most = Math.max(most, ends.size());
        }
        return most;
    }
}
