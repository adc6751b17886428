public class Solution {
    public int processInstructions(String instructions) {
        int lamps = 0; // 第 x 位是 1，表示 x 号灯亮着
        for (int i = 0; i < instructions.length(); i += 2) {
            int bit = 1 << (instructions.charAt(i + 1) - '0');
            char action = instructions.charAt(i);
            if (action == 'L') {
                lamps |= bit;
            } else if (action == 'D') {
                lamps &= ~bit;
            } else {
                lamps ^= bit;
            }
        }
        return lamps;
    }
}
