class Solution:
    def minJumps(self, treeLevelOrder: str, frm: str, to: str) -> int:
        root, *items = treeLevelOrder.split(",")
        number = {root: 0}  # 节点按出现的顺序编号，null 不占编号
        parent, depth = [0], [0]
        for i, name in enumerate(items):
            if name != "null":
                number[name] = len(parent)
                parent.append(i // 2)  # 每个节点依次领走两项
                depth.append(depth[i // 2] + 1)
        if frm not in number or to not in number:
            return -1
        a, b = number[frm], number[to]
        hops = 0
        while a != b:
            if depth[a] > depth[b]:
                a = parent[a]
            else:
                b = parent[b]
            hops += 1
        return hops
