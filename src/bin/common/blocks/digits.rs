/// Appends a number and the text after it. For millions of numbers, `write!` takes longer than solving does.
#[inline(always)]
fn push_number(out: &mut Vec<u8>, mut number: u64, after: &str) {
    let (mut digits, mut first) = ([0; 20], 20);
    while number > 0 || first == 20 {
        first -= 1;
        digits[first] = b'0' + (number % 10) as u8;
        number /= 10;
    }
    out.extend_from_slice(&digits[first..]);
    out.extend_from_slice(after.as_bytes());
}
