//! Reading inputs, and writing files without ever losing one.

use crate::failure::{refused, Outcome};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// Reads one byte more than a solution accepts, so that it can refuse the rest unread.
pub fn read_bounded(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take((64 << 20) + 1).read_to_end(&mut bytes).map(|_| bytes)
}

pub fn read(path: &Path) -> Outcome<Vec<u8>> {
    File::open(path).and_then(read_bounded).map_err(|error| refused(format!("cannot read {}: {error}", path.display())))
}

pub fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// A file that is saved whole or not at all, and only over what was last seen in it.
pub struct Document {
    pub path: PathBuf,
    /// Nothing, while the file does not exist.
    seen: Option<Vec<u8>>,
}

impl Document {
    /// A file still to be made. A place that is taken or cannot be written is refused now, before any work is done.
    pub fn new(path: &Path) -> Outcome<Document> {
        let shown = path.display();
        if is_taken(path) {
            return Err(refused(format!("{shown} exists already, and is left as it is. Name a new file.")));
        }
        let probe = File::create_new(path).map(drop).and_then(|()| fs::remove_file(path));
        probe.map_err(|error| refused(format!("cannot write {shown}: {error}")))?;
        Ok(Document { path: path.into(), seen: None })
    }

    /// A file from which `contents` were read.
    pub fn opened(path: &Path, contents: Vec<u8>) -> Document {
        Document { path: path.into(), seen: Some(contents) }
    }

    pub fn save(&mut self, contents: &[u8]) -> Result<(), String> {
        let saved = match &self.seen {
            Some(seen) if is_taken(&self.path) => replace(&self.path, seen, contents),
            _ => create(&self.path, contents),
        };
        saved.map_err(|error| format!("cannot write {}: {error}", self.path.display()))?;
        self.seen = Some(contents.to_vec());
        Ok(())
    }
}

fn changed_meanwhile() -> io::Error {
    io::Error::other("it has changed on disk, and is left as it is")
}

/// Unlike a rename, a link fails if the name is taken. Where there are no links, the name is claimed first.
fn create(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = Draft::beside(path, contents)?;
    let claim = |_| File::create_new(path).map(drop).and_then(|()| fs::rename(&draft.0, path));
    match fs::hard_link(&draft.0, path).or_else(claim) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(changed_meanwhile()),
        result => result,
    }
}

/// A symbolic link stays one, and the file keeps its permissions.
fn replace(path: &Path, seen: &[u8], contents: &[u8]) -> io::Result<()> {
    let target = if path.is_symlink() { path.canonicalize()? } else { path.into() };
    let permissions = target.metadata()?.permissions();
    if permissions.readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let draft = Draft::beside(&target, contents)?;
    fs::set_permissions(&draft.0, permissions)?;
    if read_bounded(File::open(&target)?)? != seen {
        return Err(changed_meanwhile());
    }
    fs::rename(&draft.0, target)
}

/// A complete temporary file in the folder of its destination, removed when dropped.
struct Draft(PathBuf);

impl Draft {
    fn beside(path: &Path, contents: &[u8]) -> io::Result<Draft> {
        let path = first_free(|number| path.with_file_name(format!(".arcade-{}-{number}.tmp", std::process::id())));
        let mut file = File::create_new(&path)?;
        let draft = Draft(path);
        file.write_all(contents).and_then(|()| file.sync_all()).map(|()| draft)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0);
    }
}

/// The first of the paths numbered 1, 2, 3 and so on that is not taken.
pub fn first_free(numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    let mut number = 1;
    while is_taken(&numbered(number)) {
        number += 1;
    }
    numbered(number)
}
