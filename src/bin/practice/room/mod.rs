//! The browser's face.

pub fn open(_: &crate::common::args::Call) -> crate::Result<bool> {
    Err(tr!("the room is not built yet.", "练习室还没有建好。"))
}
