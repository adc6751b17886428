import java.util.*;

class Strings {
    static List<Integer> numbersIn(String text) {
        List<Integer> numbers = new ArrayList<>();
        int i = 0;
        while (i < text.length()) {
            if (!Character.isDigit(text.charAt(i))) {
                i++;
                continue;
            }
            int start = i;
            while (i < text.length() && Character.isDigit(text.charAt(i))) i++;
            int sign = start > 0 && text.charAt(start - 1) == '-' ? -1 : 1;
            numbers.add(sign * Integer.parseInt(text.substring(start, i)));
        }
        return numbers;
    }
}
