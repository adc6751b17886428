import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

public class Solution {
    // 下标就是优先级。左括号最低，所以运算符不会把它弹出
    private static final List<String> ORDER = Arrays.asList("(", "OR", "AND", "NOT");

    public String toPostfix(String expression) {
        List<String> output = new ArrayList<>();
        Deque<String> stack = new ArrayDeque<>();
        for (String token : expression.replace("(", " ( ").replace(")", " ) ").trim().split(" +")) {
            if (token.equals("(") || token.equals("NOT")) { // 左边没有操作数，不弹出任何东西
                stack.push(token);
            } else if (token.equals(")")) {
                while (!stack.peek().equals("(")) {
                    output.add(stack.pop());
                }
                stack.pop();
            } else if (token.equals("AND") || token.equals("OR")) {
                while (!stack.isEmpty() && ORDER.indexOf(stack.peek()) >= ORDER.indexOf(token)) {
                    output.add(stack.pop());
                }
                stack.push(token);
            } else {
                output.add(token);
            }
        }
        while (!stack.isEmpty()) {
            output.add(stack.pop());
        }
        return String.join(" ", output);
    }
}
