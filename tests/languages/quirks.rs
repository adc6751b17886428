//! What trips up a judge in one language or another.

use crate::desk::{Desk, Reply};

/// This problem has a single sample, whose answer the right programs below print.
fn judge(name: &str, source: impl AsRef<[u8]>) -> Reply {
    let desk = Desk::new();
    let file = desk.write(name, source);
    desk.run_with("judge contest_assignment --samples", |call| call.arg(file))
}

fn java(before: &str, class: &str, body: &str) -> String {
    let answer = r#"System.out.println("9\n2 0 1");"#;
    format!("{before}\n{class} {{ public static void main(String[] args) {{ {body} {answer} }} }}")
}

#[test]
fn java_may_have_any_file_name_class_name_and_package() {
    judge("我的 答案.java", java("// 中文注释", "public class Main", "")).all("AC");
    let before = "package od.day1; /* public class Old { */ class Helper { char brace = '{'; String s = \"\\\"}\"; }";
    judge("a.java", java(before, "public final class Solution", "")).all("AC");
    judge("a.java", java("", "class Answer", "")).all("AC");
}

#[test]
fn java_may_be_saved_with_a_bom_or_in_gbk() {
    judge("a.java", java("\u{feff}// 中文", "public class Main", "")).all("AC");
    let source = java("", "public class Main", "");
    judge("a.java", [b"// \xd6\xd0\xce\xc4", source.as_bytes()].concat()).all("AC");
}

#[test]
fn java_is_held_to_the_memory_that_it_keeps_and_not_to_its_garbage() {
    let garbage = "long[][] kept = new long[8][]; for (int i = 0; i < 4000; i++) kept[i % 8] = new long[16384];";
    judge("a.java", java("", "public class Main", garbage)).all("AC");
    judge("a.java", java("", "public class Main", "long[] all = new long[100000000];")).all("MLE");
}

#[test]
fn cpp_gets_a_judge_sized_stack() {
    let source = r#"// 深度递归
        #include <cstdio>
        int dive(int depth) { volatile char frame[64] = {}; return depth ? dive(depth - 1) + frame[0] : 9; }
        int main() { volatile int depth = 500000; std::printf("%d\n2 0 1\n", dive(depth)); }"#;
    judge("深 搜.cpp", source).all("AC");
}

#[test]
fn c_crashes_are_explained() {
    judge("a.c", "int main(void) { int *volatile nowhere = 0; return *nowhere; }").all("RE").says("bad memory access");
}

#[test]
fn python_tracebacks_name_the_users_file_and_speak_utf8() {
    judge("我的 答案.py", "# 中文注释\nraise ValueError('出错了')").all("RE").says("答案.py\", line 2").says("出错了");
}

#[test]
fn python_may_be_saved_as_utf16_and_named_after_a_module() {
    let source = "\u{feff}import heapq\nprint(heapq.nlargest(1, [9])[0])\nprint(2, 0, 1)";
    judge("heapq.py", source.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()).all("AC");
}

#[test]
fn python_loops_that_print_or_allocate_for_ever_are_named_for_it() {
    judge("a.py", "while True: print(1, flush=True)").all("OLE");
    judge("a.py", "kept = []\nwhile True: kept.append('x' * 1000000)").all("MLE");
}

#[test]
fn javascript_may_use_readline_or_be_a_module() {
    let rest = r#".createInterface({ input: process.stdin }).on("close", () => console.log("9\n2 0 1"));"#;
    judge("a.js", format!("require('readline'){rest}")).all("AC");
    judge("a.mjs", format!("import readline from 'readline'; readline{rest}")).all("AC");
}
