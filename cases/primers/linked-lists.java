class LinkedLists {
    static class ListNode {
        int val;
        ListNode next;
    }

    static ListNode evensFirst(ListNode head) {
        ListNode evens = new ListNode(), odds = new ListNode();
        ListNode evenTail = evens, oddTail = odds;
        for (; head != null; head = head.next) {
            if (head.val % 2 == 0) {
                evenTail.next = head;
                evenTail = head;
            } else {
                oddTail.next = head;
                oddTail = head;
            }
        }
        oddTail.next = null;
        evenTail.next = odds.next;
        return evens.next;
    }
}
