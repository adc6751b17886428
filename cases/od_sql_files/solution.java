import java.util.*;

public class Solution {
    private int[] parent;

    private int find(int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]]; // 路径压缩
            x = parent[x];
        }
        return x;
    }

    public int splitSQLToFiles(int splitLine, String[] sqlText) {
        if (splitLine < 1 || splitLine > 10000) {
            return 0;
        }
        parent = new int[sqlText.length];
        Arrays.setAll(parent, i -> i);
        Map<String, Integer> firstLine = new HashMap<>(); // 标签 -> 它第一次出现的行
        for (int line = 0; line < sqlText.length; line++) {
            for (String statement : sqlText[line].split(";")) {
                if (statement.startsWith("[")) {
                    String tag = statement.substring(0, statement.indexOf(']'));
                    firstLine.putIfAbsent(tag, line);
                    int a = find(firstLine.get(tag)), b = find(line);
                    parent[Math.max(a, b)] = Math.min(a, b); // 根总是组里的第一行
                }
            }
        }
        int[] sizes = new int[sqlText.length];
        for (int line = 0; line < sqlText.length; line++) {
            sizes[find(line)]++;
        }
        int files = 0;
        int room = 0; // 最新的文件还能放几行，可能是负数
        for (int size : sizes) {
            if (size == 0) {
                continue;
            }
            if (size > room) {
                files++;
                room = splitLine;
            }
            room -= size;
        }
        return files;
    }
}
