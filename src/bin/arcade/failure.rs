//! Why a command gave up, and the exit code that says so.

use crate::common::locale::Message;

pub struct Failure {
    pub code: u8,
    pub message: Message,
}

pub type Outcome<T = ()> = Result<T, Failure>;

/// A wrong call, or bad input.
pub fn refused(message: Message) -> Failure {
    Failure { code: 2, message }
}

impl From<Message> for Failure {
    fn from(message: Message) -> Failure {
        refused(message)
    }
}

/// A good call that could not be carried through: the network, the other player or the disk failed.
pub fn broken(message: Message) -> Failure {
    Failure { code: 1, message }
}
