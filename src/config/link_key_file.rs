//! The key for players' links that a server makes for itself, and keeps in its state folder.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use ring::rand::{SecureRandom, SystemRandom};
use tempfile::NamedTempFile;

use super::access::LinkKey;

const FILE_NAME: &str = "link-key";

pub struct LinkKeyFile {
    folder: PathBuf,
    /// A folder that the operator named is taken to last.
    is_chosen: bool,
}

impl LinkKeyFile {
    pub fn locate(state_folder: Option<&Path>) -> io::Result<Self> {
        if let Some(folder) = state_folder {
            return Ok(Self { folder: folder.to_owned(), is_chosen: true });
        }
        let folders = etcetera::choose_base_strategy().map_err(io::Error::other)?;
        let state = folders.state_dir().unwrap_or_else(|| folders.data_dir());
        Ok(Self { folder: state.join("fairgrid"), is_chosen: false })
    }

    /// Gives `None` if no key has been made.
    pub fn read(&self) -> io::Result<Option<LinkKey>> {
        let text = match fs::read_to_string(self.folder.join(FILE_NAME)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            read => read.map_err(|error| self.blame(error))?,
        };
        let damaged = |()| self.blame(io::Error::other("it does not hold a key"));
        text.trim().parse().map(Some).map_err(damaged)
    }

    pub fn read_or_make(&self) -> io::Result<Option<LinkKey>> {
        if let Some(key) = self.read()? {
            return Ok(Some(key));
        }
        self.make().map_err(|error| self.blame(error))?;
        self.read()
    }

    fn make(&self) -> io::Result<()> {
        if !self.is_chosen && is_fleeting(&self.folder) {
            return Err(io::Error::other("it would be lost with this container or at a restart"));
        }
        let mut secret = [0; 32];
        SystemRandom::new().fill(&mut secret).map_err(|_| io::Error::other("no random numbers"))?;
        fs::create_dir_all(&self.folder)?;
        // Only its owner can read a temporary file, and it gets its name once it is whole.
        let mut file = NamedTempFile::new_in(&self.folder)?;
        writeln!(file, "{}", blake3::Hash::from(secret).to_hex())?;
        file.as_file().sync_all()?;
        match file.persist_noclobber(self.folder.join(FILE_NAME)) {
            // If another server was quicker, both use its key.
            Err(refusal) if refusal.error.kind() != ErrorKind::AlreadyExists => Err(refusal.error),
            _ => Ok(()),
        }
    }

    fn blame(&self, error: io::Error) -> io::Error {
        io::Error::other(format!("{}: {error}", self.folder.join(FILE_NAME).display()))
    }
}

/// Whether `folder` would be in memory, or in the writable layer of a container.
#[cfg(target_os = "linux")]
fn is_fleeting(folder: &Path) -> bool {
    const TMPFS: u64 = 0x0102_1994;
    const OVERLAYFS: u64 = 0x794c_7630;
    let nearest = folder.ancestors().find_map(|folder| rustix::fs::statfs(folder).ok());
    nearest.is_some_and(|system| [TMPFS, OVERLAYFS].contains(&(system.f_type as u64)))
}

#[cfg(not(target_os = "linux"))]
fn is_fleeting(_: &Path) -> bool {
    false
}
