//! One call from the page: its fields, its way to reply, and what all calls share.

use super::http::{Connection, Form};
use super::json::Json;
use crate::catalog::{self, Problem};
use crate::common::locale::{Locale, Message};
use crate::common::Result;
use crate::language::Language;
use crate::system::Stop;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

pub struct Room {
    pub folder: PathBuf,
    /// The runs under way, by the names that the page gave them.
    pub runs: Mutex<Vec<(String, Stop)>>,
}

pub struct Request<'a> {
    pub room: &'a Room,
    pub locale: Locale,
    pub form: Form,
    pub connection: &'a Connection<'a>,
}

/// A thread that panics leaves nothing half done under the room's locks.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Request<'_> {
    pub fn field(&self, name: &str) -> Result<&str> {
        self.form.get(name).ok_or_else(|| tr!("the request lacks `{name}`.", "请求缺少 `{name}`。"))
    }

    pub fn problem(&self) -> Result<&'static Problem> {
        catalog::find(self.field("problem")?).ok_or_else(|| tr!("There is no such problem.", "没有这道题。"))
    }

    pub fn language(&self) -> Result<Language> {
        Language::named(self.field("language")?)
    }

    /// Tells the page of something before the result.
    pub fn report(&self, event: Json) {
        self.send(object! { event });
    }

    pub fn send(&self, line: Json) {
        self.connection.send(&(line.text(self.locale) + "\n"));
    }

    /// Does work that the page can stop, by name or by going away. The result of stopped work is `null`.
    pub fn stoppable(&self, work: impl FnOnce(&Stop) -> Result<Json>) -> Result<Json> {
        let (stop, name) = (Stop::default(), self.form.get("run").unwrap_or_default());
        locked(&self.room.runs).push((name.into(), stop.clone()));
        let watched = stop.clone();
        self.connection.when_gone(move || watched.request());
        let result = work(&stop).or_else(|why: Message| if stop.is_requested() { Ok(Json::Null) } else { Err(why) });
        locked(&self.room.runs).retain(|run| run.0 != name);
        result
    }
}
