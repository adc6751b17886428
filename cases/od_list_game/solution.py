class ListNode:  # 考试时由判题系统提供
    def __init__(self, val: int = 0, next: "ListNode | None" = None) -> None:
        self.val = val
        self.next = next


class Solution:
    def gameResult(self, head: "ListNode | None") -> str:
        dummies = [ListNode(), ListNode(), ListNode()]  # 前、中、后三条链表的哑头节点
        tails = dummies.copy()
        count = 0
        node = head
        while node:
            count += 1
            if count > 10**5 or not 0 <= node.val <= 10**9:
                return "-1"
            if node.val % 3 != 0:
                digits = str(node.val)
                group = 2 if "3" in digits else 0 if "2" in digits else 1
                tails[group].next = node
                tails[group] = node
            node = node.next
        # 从后往前连接，这样某一组为空也没关系
        tails[2].next = None
        tails[1].next = dummies[2].next
        tails[0].next = dummies[1].next
        words = []
        node = dummies[0].next
        while node:
            words.append(str(node.val))
            node = node.next
        return " ".join(words)
