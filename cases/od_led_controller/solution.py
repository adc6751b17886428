class Solution:
    def processInstructions(self, instructions: str) -> int:
        lamps = 0  # 第 x 位是 1，表示 x 号灯亮着
        for i in range(0, len(instructions), 2):
            bit = 1 << int(instructions[i + 1])
            if instructions[i] == "L":
                lamps |= bit
            elif instructions[i] == "D":
                lamps &= ~bit
            else:
                lamps ^= bit
        return lamps
