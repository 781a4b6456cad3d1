//! The progress file on disk. An error here is a whole sentence for the learner.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use course::platform;
use course::Checkout;
use terminal::tr;

use super::record::{Record, Unusable, VERSION};
use crate::files;

pub struct Store {
    checkout: Checkout,
    /// What the learner should be told, and has not been yet.
    pub notices: Vec<String>,
}

impl Store {
    pub fn new(checkout: &Checkout) -> Self {
        Self {
            checkout: checkout.clone(),
            notices: Vec::new(),
        }
    }

    /// Reads the file. That needs no lock, because a write replaces it in one step.
    pub fn load(&mut self) -> Result<Record, String> {
        if let Ok(record) = self.read()? {
            return Ok(record);
        }
        let _lock = self.lock()?;
        self.read_or_set_aside()
    }

    /// Changes the file as it is now, so that what another process wrote meanwhile is kept.
    pub fn update(&mut self, change: impl FnOnce(&mut Record)) -> Result<(), String> {
        let _lock = self.lock()?;
        let mut record = self.read_or_set_aside()?;
        change(&mut record);
        let text = record.print().map_err(io::Error::from);
        let written = text.and_then(|text| files::replace(&self.path(), text.as_bytes()));
        written.map_err(|error| self.cannot_save(&error))
    }

    /// The inner error is damage. The outer one means that the file must be left alone.
    fn read(&self) -> Result<serde_json::Result<Record>, String> {
        let file = self.checkout.display(&self.path());
        match platform::patiently(|| fs::read(self.path())).map(|bytes| Record::parse(&bytes)) {
            Ok(Ok(record)) => Ok(Ok(record)),
            Ok(Err(Unusable::Damaged(damage))) => Ok(Err(damage)),
            Ok(Err(Unusable::Newer { version })) => Err(tr!(
                "{file} is from a newer version of the course (format {version}, and this one \
                 knows {known}). It is left alone, so progress is neither read nor saved until \
                 you update the course.",
                file,
                version,
                known = VERSION
            )),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Ok(Record::default())),
            Err(error) => Err(tr!(
                "cannot read {file}: {error}. It is left alone, and progress is not being saved.",
                file,
                error
            )),
        }
    }

    /// Call this with the lock held.
    fn read_or_set_aside(&mut self) -> Result<Record, String> {
        let damage = match self.read()? {
            Ok(record) => return Ok(record),
            Err(damage) => damage,
        };
        let folder = self.checkout.learner();
        let mut names = (1..).map(|number| folder.join(format!("progress.damaged-{number}.json")));
        let aside = names.find(|name| !name.exists()).unwrap_or_default();
        platform::rename(self.path(), &aside).map_err(|error| self.cannot_save(&error))?;
        self.notices.push(tr!(
            "the progress file was damaged ({damage}), and is set aside as {file}. Your \
             exercises are untouched, and `cargo xtask` rebuilds your progress by grading \
             them.",
            damage,
            file = self.checkout.display(&aside)
        ));
        Ok(Record::default())
    }

    /// Waits for other writers. The system lets go of the lock however this process ends.
    fn lock(&self) -> Result<File, String> {
        let folder = self.checkout.learner();
        let mut options = File::options();
        options.create(true).write(true).truncate(false);
        let file = fs::create_dir_all(&folder).and_then(|()| options.open(folder.join("lock")));
        let file = file.map_err(|error| self.cannot_save(&error))?;
        // Some network folders have no locks. Saving without one beats never saving.
        let _ = file.lock();
        Ok(file)
    }

    pub fn path(&self) -> PathBuf {
        self.checkout.learner().join("progress.json")
    }

    fn cannot_save(&self, error: &io::Error) -> String {
        tr!("cannot save progress in {file}: {error}. Your exercises and your earlier progress are \
             untouched.", error, file = self.checkout.display(&self.path())
        )
    }
}
