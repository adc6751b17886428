import java.util.*;

public class Solution {
    public int catFishCardGame(int[] cardA, int[] cardB) {
        Deque<Integer> hand = new ArrayDeque<>(); // hand 总是当前出牌一方的手牌
        Deque<Integer> other = new ArrayDeque<>();
        for (int i = 0; i < cardA.length; i++) {
            hand.add(cardA[i]);
            other.add(cardB[i]);
        }
        List<Integer> pile = new ArrayList<>();
        for (int play = 1; play <= 10001; play++) {
            if (hand.isEmpty()) {
                if (!other.isEmpty()) {
                    return other.peek();
                }
                break;
            }
            int card = hand.poll();
            // 从牌堆的哪个位置开始收牌；-1 表示不收
            int start = card == 11 && !pile.isEmpty() ? 0 : pile.indexOf(card);
            pile.add(card);
            if (start >= 0) {
                List<Integer> taken = pile.subList(start, pile.size());
                hand.addAll(taken);
                taken.clear(); // subList 是视图，清空它就从牌堆里删掉了这些牌
            } else {
                Deque<Integer> waiting = hand;
                hand = other;
                other = waiting;
            }
        }
        return pile.isEmpty() ? 0 : pile.get(pile.size() - 1);
    }
}
