from __future__ import annotations


class ListNode:
    def __init__(self, val: int = 0) -> None:
        self.val = val
        self.next: ListNode | None = None


def evens_first(head: ListNode | None) -> ListNode | None:
    evens, odds = ListNode(), ListNode()
    even_tail, odd_tail = evens, odds
    while head is not None:
        if head.val % 2 == 0:
            even_tail.next = head
            even_tail = head
        else:
            odd_tail.next = head
            odd_tail = head
        head = head.next
    odd_tail.next = None
    even_tail.next = odds.next
    return evens.next
