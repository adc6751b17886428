//! What both tools use. This folder is no program: each tool includes it with `#[path]`.
//!
//! Beside these modules stand `blocks`, the masters of the code that is copied into the solutions, and two that
//! are included on their own: `catalog`, which brings every solution and case with it, and `replay`, which needs some.

#![allow(dead_code)] // Each program uses a part.

#[macro_use]
pub mod locale;
pub mod args;
pub mod files;
pub mod json;
pub mod names;
pub mod refusal;
pub mod window;

/// An error is a message for the user: what went wrong, and what to do about it.
pub type Result<T> = std::result::Result<T, locale::Message>;
