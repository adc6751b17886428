class Solution:
    def processDataArray(self, data: list[int], operations: list[list[int]]) -> list[int]:
        def key(x: int) -> tuple[int, int]:
            # Python 的整数没有固定位数，先截成 32 位补码
            return bin(x & 0xFFFFFFFF).count("1"), x

        items = sorted(data, key=key)
        for i, j in operations:
            merged = items[i] | items[j]
            del items[max(i, j)]  # 先删靠后的，靠前的下标才不会变
            if i != j:
                del items[min(i, j)]
            items.append(merged)
            items.sort(key=key)
        return items
