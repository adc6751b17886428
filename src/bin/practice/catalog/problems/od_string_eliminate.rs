use crate::catalog::*;

#[path = "../../../od_string_eliminate.rs"]
pub mod solution;

pub const PROBLEM: Problem = Problem {
    name: "od_string_eliminate",
    title: Text { en: "Letter elimination", zh: "消消乐游戏" },
    hint: Text {
        en: "Keep the letters that are left on a stack: the next one either cancels the top or is pushed. Check \
             for other characters first.",
        zh: "用栈保存剩下的字母：新字母要么与栈顶抵消，要么入栈。别忘了先检查有没有非字母字符。",
    },
    points: 100,
    track: Track::Match,
    origin: Origin::Exam,
    uses_random: false,
    arguments: &[],
    checker: None,
    generate,
    files: files!(
        "od_string_eliminate",
        [
            "sample_1",
            "sample_2",
            "three_in_a_row_leave_one",
            "pairs_bring_pairs_together",
            "case_matters",
            "paired_digits_give_zero",
            "blank_inside_gives_zero",
            "sign_between_the_alphabets_gives_zero",
            "nothing_vanishes",
            "single_letter",
            "stack_empties_and_refills",
            "hundred_letters",
            "random_medium_1"
        ]
    ),
};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Letters(&'static str),
    /// A text and then its mirror image, which vanish from the middle outwards, and two letters more.
    Mirrored,
    /// Letters, and among them a pair of some other character.
    Spoiled,
}

fn generate(source: &mut Source) -> String {
    use Shape::*;
    let shape = source.shape(&[Letters("abcA"), Letters("ab"), Letters("aAzZ"), Mirrored, Spoiled]);
    let alphabet = if let Letters(letters) = shape { letters } else { "abc" };
    let lengths = if shape == Letters(alphabet) { [6, 40, 100, 1_000_000] } else { [2, 20, 49, 499_999] };
    let length = source.count(1, lengths);
    let text = join(source.each(length, |source, _| char::from(source.pick(alphabet.as_bytes()))), "");
    match shape {
        Letters(_) => text + "\n",
        Mirrored => format!("{text}{}xy\n", join(text.chars().rev(), "")),
        Spoiled => format!("{text}{}x\n", source.pick(&["11", "__", "  ", "??"])),
    }
}
