//! The console window that Windows opens for a double-click, and closes the moment the program ends.

use super::locale::Locale;
use std::io::{self, IsTerminal, Write};

/// Whether this program was started with no arguments, in a console that no shell shares.
pub fn is_double_clicked() -> bool {
    std::env::args_os().len() == 1 && io::stdin().is_terminal() && processes_in_console() == 1
}

/// Keeps the window open until it has been read.
pub fn hold(locale: Locale) {
    let _ =
        writeln!(io::stderr(), "\n{}", locale.choose("Press Enter to close this window.", "按回车键关闭这个窗口。"));
    let _ = io::stdin().read_line(&mut String::new());
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn processes_in_console() -> u32 {
    unsafe extern "system" {
        fn GetConsoleProcessList(ids: *mut [u32; 2], room: u32) -> u32;
    }
    // SAFETY: the buffer is as large as the call is told. It gives the count even if more ids do not fit.
    unsafe { GetConsoleProcessList(&mut [0; 2], 2) }
}

#[cfg(not(windows))]
fn processes_in_console() -> u32 {
    0
}
