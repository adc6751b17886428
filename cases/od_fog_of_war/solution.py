import sys

IMPOSSIBLE = 10**6  # 比所有节点的花费之和还大


class TreeNode:  # 考试时由判题系统提供
    def __init__(self, val: int, left: "TreeNode | None" = None, right: "TreeNode | None" = None) -> None:
        self.val = val
        self.left = left
        self.right = right


def costs(node: "TreeNode | None") -> tuple[int, int, int]:
    """这棵子树的三种最小花费：根上放守卫，根被孩子照亮，根等父节点来照亮。"""
    if node is None:
        return IMPOSSIBLE, 0, 0  # 空节点不能放守卫，也不需要照亮
    left, right = costs(node.left), costs(node.right)
    left_alone, right_alone = min(left[:2]), min(right[:2])  # 不靠父节点
    guarded = node.val + min(left) + min(right)
    lit_by_child = min(left[0] + right_alone, left_alone + right[0])
    waiting = left_alone + right_alone
    return guarded, lit_by_child, waiting


class Solution:
    def minGuardCost(self, root: "TreeNode | None") -> int:
        sys.setrecursionlimit(5000)  # 树可能是 1000 层的链
        return min(costs(root)[:2])
