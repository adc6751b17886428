import java.util.*;

class BinarySearch {
    static boolean isEnough(int[] jobs, int hours, long speed) {
        long needed = 0;
        for (int job : jobs) needed += (job + speed - 1) / speed;
        return needed <= hours;
    }

    static int slowestSpeed(int[] jobs, int hours) {
        int low = 1, high = Arrays.stream(jobs).max().getAsInt();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (isEnough(jobs, hours, middle)) high = middle;
            else low = middle + 1;
        }
        return low;
    }
}
