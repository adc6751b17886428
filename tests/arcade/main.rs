//! `arcade`, tested as a user runs it: through its arguments, its input and output, files, and loopback connections.

#[path = "../support/mod.rs"]
mod support;

mod driver;
mod edit;
mod network;
mod pictures;
mod play;
mod protocol;
mod usage;
mod watch;
