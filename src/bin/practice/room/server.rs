//! A thread for each connection: the page's files for anybody, and its calls for the owner.

use super::door::Door;
use super::http::{self, Connection, Form, Status};
use super::json::Json;
use super::{editing, exams, reading, running};
use crate::catalog::{self, Problem};
use crate::common::locale::{Locale, Message};
use crate::common::Result;
use crate::language::Language;
use crate::system::Stop;
use std::net::{TcpListener, TcpStream};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock};
use std::thread;
use std::time::Duration;

macro_rules! page {
    ($($name:literal)*) => { &[$((concat!("/", $name), include_str!(concat!("page/", $name)))),*] };
}

const PAGE: &[(&str, &str)] = page!(
    "index.html" "icon.svg" "room.css" "bench.css" "aids.js" "clock.js" "colours.js" "console.js" "dom.js" "editor.js"
    "exam.js" "home.js" "main.js" "markdown.js" "notebook.js" "problem.js" "problems.js" "results.js" "review.js"
    "server.js" "sheet.js"
);

fn handler(name: &str) -> Option<fn(&Request) -> Result<Json>> {
    Some(match name {
        "overview" => reading::overview,
        "languages" => reading::languages,
        "primer" => reading::primer,
        "problem" => reading::problem,
        "help" => reading::help,
        "history" => reading::history,
        "notebook" => reading::notebook,
        "open" => editing::open,
        "file" => editing::file,
        "save" => editing::save,
        "keep" => editing::keep,
        "note" => editing::note,
        "test" => running::test,
        "submit" => running::submit,
        "stress" => running::stress,
        "stop" => running::stop,
        "rounds" => running::rounds,
        "pulse" => exams::pulse,
        "exams" => exams::list,
        "start" => exams::start,
        "finish" => exams::finish,
        "abandon" => exams::abandon,
        "review" => exams::review,
        _ => return None,
    })
}

pub struct Room {
    door: Door,
    pub folder: PathBuf,
    /// The runs under way, by the names that the page gave them.
    pub runs: Mutex<Vec<(String, Stop)>>,
    /// Held for reading by whatever must end, and clear up, before the process does.
    busy: RwLock<()>,
}

pub struct Request<'a> {
    pub room: &'a Room,
    pub locale: Locale,
    pub form: Form,
    connection: &'a Connection<'a>,
}

/// A thread that panics leaves nothing half done under the room's locks.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Room {
    pub fn new(door: Door, folder: PathBuf) -> Room {
        Room { door, folder, runs: Mutex::default(), busy: RwLock::default() }
    }

    /// Until Ctrl-C, and then until every attempt has been ended.
    pub fn serve(self, listener: TcpListener) {
        let room = Arc::new(self);
        let (host, invigilator) = (room.clone(), room.clone());
        thread::spawn(move || loop {
            let room = host.clone();
            let answer = |(stream, _)| thread::Builder::new().spawn(move || room.answer(&stream));
            if listener.accept().and_then(answer).is_err() {
                thread::sleep(Duration::from_millis(50));
            }
        });
        thread::spawn(move || {
            let mut last_tried = None;
            loop {
                let busy = invigilator.busy.read();
                exams::collect_if_due(&mut last_tried);
                drop(busy);
                thread::sleep(Duration::from_secs(1));
            }
        });
        while !Stop::default().is_requested() {
            thread::sleep(Duration::from_millis(100));
        }
        std::mem::forget(room.busy.write());
    }

    fn answer(&self, stream: &TcpStream) {
        let mut connection = Connection::new(stream);
        if let Err(status) = self.route(&mut connection) {
            let words = "请打开 practice 窗口里显示的网址。Open the address that practice's window shows.\n";
            connection.reply(status, "text/plain", words);
        }
        connection.close();
    }

    fn route(&self, connection: &mut Connection) -> std::result::Result<(), Status> {
        let head = connection.head()?;
        self.door.check_site(&head)?;
        match (head.method.as_str(), head.path.strip_prefix("/api/")) {
            ("POST", Some(name)) => {
                self.door.check_secret(&head)?;
                let (handler, form) = (handler(name).ok_or(http::NOT_FOUND)?, connection.form(&head)?);
                let locale = if form.get("locale") == Some("zh") { Locale::Chinese } else { Locale::English };
                connection.reply(http::OK, "application/x-ndjson", "");
                let request = Request { room: self, locale, form, connection };
                let busy = self.busy.read();
                let line = handler(&request).map_or_else(|error| object! { error }, |result| object! { result });
                drop(busy);
                request.send(line);
            }
            ("GET", None) => {
                // Any address but a file's is a view, which the page works out.
                let wanted = if head.path.contains('.') { &head.path } else { "/index.html" };
                let (name, text) = PAGE.iter().find(|file| file.0 == wanted).ok_or(http::NOT_FOUND)?;
                let kind = match name.rsplit('.').next() {
                    Some("js") => "text/javascript",
                    Some("css") => "text/css",
                    Some("svg") => "image/svg+xml",
                    _ => "text/html",
                };
                connection.reply(http::OK, kind, text);
            }
            _ => return Err(http::NOT_FOUND),
        }
        Ok(())
    }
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

    fn send(&self, line: Json) {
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
