"""The statements' random generator, for the attempts in this folder."""


class Random:
    def __init__(self, seed: int) -> None:
        self.state = (seed ^ 0x5DEECE66D) % 2**48

    def next(self, n: int) -> int:
        while True:
            self.state = (self.state * 0x5DEECE66D + 11) & 0xFFFFFFFFFFFF
            bits = self.state >> 17
            if n & (n - 1) == 0:
                return n * bits >> 31
            if bits - bits % n + n - 1 < 2**31:
                return bits % n
