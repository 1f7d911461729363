//! The umpire's blog: where it is, what it has had, and getting the diary's posts to it.
//!
//! All of it is kept in `blog/`, and none in the journal: the address is a secret, and no undo takes a post back.

pub mod mailing;
mod record;
pub mod wordpress;

use std::path::{Path, PathBuf};

pub use self::record::Shelf;
use super::settings;
use crate::{
    disk,
    fault::{Fault, Remedy, Result},
    files::{typed, yaml},
};

const FOLDER: &str = "blog";
pub const SETTINGS_FILE: &str = "blog/settings.yaml";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Blog {
    /// Its post-by-mail address.
    ByMail(String),
    WordPress {
        site: String,
        user: String,
    },
}

/// What a post needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Posting,
    /// A mail with the parts that have come out since its last.
    Continuing,
    Updating,
    /// It is no longer in the diary.
    Withdrawing,
    /// A mail cannot change a post or take one down, so these three are the umpire's to do.
    MendingByHand,
    RemovingByHand,
    /// It is back in the diary, after he was told to delete it.
    RestoringByHand,
    /// The server had its mail, and gave no answer.
    LookingFor,
}

#[derive(Clone, Debug)]
pub struct Task {
    /// Such as `day-003`.
    pub name: String,
    pub title: String,
    pub need: Need,
    /// Where it can be read, if the blog has said.
    pub link: Option<String>,
}

impl Blog {
    pub fn by_mail(typed: &str) -> Result<Self, Fault> {
        let cure = "Give the secret address from the blog's settings, such as name.secret@blogger.com.";
        typed::email(typed).map(Self::ByMail).ok_or_else(|| Fault::new("that is not a mail address", cure))
    }

    pub fn wordpress(typed: &str, user: &str) -> Result<Self, Fault> {
        let site = wordpress::site(typed)?;
        match user.trim() {
            user if user.is_empty() || user.contains(':') => Err(Fault::new(
                "WordPress needs your user name",
                "Give the one with which you log in, and no password.",
            )),
            user => Ok(Self::WordPress { site, user: typed::one_line(user) }),
        }
    }

    /// The one kept in the campaign folder, if any is.
    pub fn kept(campaign: &Path) -> Result<Option<Self>> {
        settings::read(&campaign.join(SETTINGS_FILE), "the blog's settings", &["to", "wordpress", "user"], |fields| {
            let root = fields.whole();
            let text = |key| fields.maybe(key, |field| field.name());
            match (text("to")?, text("wordpress")?, text("user")?) {
                (Some(to), None, _) => root.adopt(Self::by_mail(&to)),
                (None, Some(site), user) => root.adopt(Self::wordpress(&site, &user.unwrap_or_default())),
                _ => root.refuse("this must name one blog", "Give either `to:`, or `wordpress:` and `user:`."),
            }
        })
    }

    /// Refuses if none is.
    pub fn in_use(campaign: &Path) -> Result<Self> {
        Ok(Self::kept(campaign)?.ok_or_else(|| Fault::remedied("no blog is set up", Remedy::SetUpTheBlog))?)
    }

    pub fn keep(&self, campaign: &Path) -> Result<(), Fault> {
        let text = match self {
            Self::ByMail(to) => format!("# Whoever has this address can post on the blog.\nto: {}\n", yaml::scalar(to)),
            Self::WordPress { site, user } => {
                let (site, user) = (yaml::scalar(site), yaml::scalar(user));
                format!("# The password is never kept here.\nwordpress: {site}\nuser: {user}\n")
            }
        };
        keep_from_git(campaign)?;
        disk::keep_private(&campaign.join(SETTINGS_FILE), text.as_bytes())
    }

    /// With no secret in it.
    pub fn describe(&self) -> String {
        match self {
            Self::ByMail(to) => format!("the blog at …@{}", domain(to)),
            Self::WordPress { site, .. } => site.clone(),
        }
    }
}

fn domain(address: &str) -> String {
    address.rsplit('@').next().unwrap_or_default().to_lowercase()
}

fn media_type(picture: &str) -> &'static str {
    if picture.ends_with(".png") { "image/png" } else { "image/jpeg" }
}

pub fn drafts_folder(campaign: &Path) -> PathBuf {
    campaign.join(FOLDER).join("drafts")
}

/// The settings and the drafts hold the secret address.
fn keep_from_git(campaign: &Path) -> Result<(), Fault> {
    let path = campaign.join(FOLDER).join(".gitignore");
    if path.exists() { Ok(()) } else { disk::keep(&path, b"/settings.yaml\n/drafts/\n") }
}
