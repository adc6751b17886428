# 左括号的优先级最低，所以运算符不会把它弹出
PRIORITY = {"(": 0, "OR": 1, "AND": 2, "NOT": 3}


class Solution:
    def toPostfix(self, expression: str) -> str:
        output: list[str] = []
        stack: list[str] = []
        for token in expression.replace("(", " ( ").replace(")", " ) ").split():
            if token in ("(", "NOT"):  # 左边没有操作数，不弹出任何东西
                stack.append(token)
            elif token == ")":
                while stack[-1] != "(":
                    output.append(stack.pop())
                stack.pop()
            elif token in ("AND", "OR"):
                while stack and PRIORITY[stack[-1]] >= PRIORITY[token]:
                    output.append(stack.pop())
                stack.append(token)
            else:
                output.append(token)
        return " ".join(output + stack[::-1])
