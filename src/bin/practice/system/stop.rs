//! How one thread ends the work of others.

use super::process;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::Arc;

/// Its clones share one request.
#[derive(Clone, Default)]
pub struct Stop {
    own: Arc<AtomicBool>,
    parent: Option<Arc<Stop>>,
}

impl Stop {
    pub fn request(&self) {
        self.own.store(true, Ordering::Relaxed);
    }

    /// Also true after Ctrl-C.
    pub fn is_requested(&self) -> bool {
        self.own.load(Ordering::Relaxed)
            || self.parent.as_deref().map_or_else(process::is_interrupted, Stop::is_requested)
    }

    /// One that is requested when this one is, and can be requested alone.
    pub fn child(&self) -> Stop {
        Stop { own: Arc::default(), parent: Some(Arc::new(self.clone())) }
    }
}
