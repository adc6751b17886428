import java.util.*;

class Simulation {
    static int[] step(int[] lamps) {
        int[] after = new int[lamps.length];
        for (int i = 0; i < lamps.length; i++) {
            int left = i > 0 ? lamps[i - 1] : 0;
            int right = i + 1 < lamps.length ? lamps[i + 1] : 0;
            after[i] = left != right ? 1 : 0;
        }
        return after;
    }

    static int[] play(int[] lamps, int rounds) {
        for (int round = 0; round < rounds; round++) {
            int[] after = step(lamps);
            if (Arrays.equals(after, lamps)) break;
            lamps = after;
        }
        return lamps;
    }
}
