import java.util.StringJoiner;

public class Solution {
    public String gameResult(ListNode head) {
        ListNode[] dummies = {new ListNode(0), new ListNode(0), new ListNode(0)}; // 前、中、后三条链表的哑头节点
        ListNode[] tails = dummies.clone();
        int count = 0;
        for (ListNode node = head; node != null; node = node.next) {
            count++;
            if (count > 100000 || node.val < 0 || node.val > 1000000000) {
                return "-1";
            }
            if (node.val % 3 != 0) {
                String digits = String.valueOf(node.val);
                int group = digits.contains("3") ? 2 : digits.contains("2") ? 0 : 1;
                tails[group].next = node;
                tails[group] = node;
            }
        }
        // 从后往前连接，这样某一组为空也没关系
        tails[2].next = null;
        tails[1].next = dummies[2].next;
        tails[0].next = dummies[1].next;
        StringJoiner words = new StringJoiner(" ");
        for (ListNode node = dummies[0].next; node != null; node = node.next) {
            words.add(String.valueOf(node.val));
        }
        return words.toString();
    }
}
