public class Solution {
    private static final int IMPOSSIBLE = 1000000; // 比所有节点的花费之和还大，相加又不会溢出

    public int minGuardCost(TreeNode root) {
        return alone(costs(root));
    }

    // 这棵子树的三种最小花费：根上放守卫，根被孩子照亮，根等父节点来照亮
    private int[] costs(TreeNode node) {
        if (node == null) {
            return new int[] {IMPOSSIBLE, 0, 0}; // 空节点不能放守卫，也不需要照亮
        }
        int[] left = costs(node.left), right = costs(node.right);
        int guarded = node.val + Math.min(alone(left), left[2]) + Math.min(alone(right), right[2]);
        int litByChild = Math.min(left[0] + alone(right), alone(left) + right[0]);
        int waiting = alone(left) + alone(right);
        return new int[] {guarded, litByChild, waiting};
    }

    // 不靠父节点时的最小花费
    private int alone(int[] costs) {
        return Math.min(costs[0], costs[1]);
    }
}
