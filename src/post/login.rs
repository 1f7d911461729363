//! A campaign's logins, whose passwords the umpire may have kept for him.

use std::path::Path;

use super::{
    ServerSettings,
    blog::{Blog, wordpress},
    imap::{self, Mailbox},
    keychain::{self, Account},
    smtp::{Failure, Settings},
};
use crate::fault::{Fault, Remedy, Result};

pub enum Login {
    Mail(Settings),
    Mailbox(imap::Settings, Settings),
    WordPress { site: String, user: String },
}

impl Login {
    pub fn to_the_mail(campaign: &Path) -> Result<Self> {
        Settings::kept(campaign).map(Self::Mail)
    }

    pub fn to_the_mailbox(campaign: &Path) -> Result<Self> {
        Ok(Self::Mailbox(imap::Settings::kept(campaign)?, Settings::kept(campaign)?))
    }

    /// That of the mail server, for a blog that is published by mail.
    pub fn to_the_blog(campaign: &Path) -> Result<Self> {
        match Blog::in_use(campaign)? {
            Blog::WordPress { site, user } => Ok(Self::WordPress { site, user }),
            Blog::ByMail(_) => Self::to_the_mail(campaign),
        }
    }

    pub fn account(&self) -> Result<Account, Fault> {
        match self {
            Self::Mail(settings) => {
                let none = || Fault::remedied("no mail server is set up", Remedy::SetUpTheMail);
                Ok(settings.server()?.ok_or_else(none)?.account())
            }
            Self::Mailbox(own, sending) => Ok(own.mailbox(sending, None)?.ok_or_else(Mailbox::missing)?.account()),
            Self::WordPress { site, user } => Ok(wordpress::account(site, user)),
        }
    }

    /// It is tried first, so that a slip is not kept.
    pub fn keep(&self, password: &str) -> Result<(), Fault> {
        let account = keychain::require().and_then(|()| self.account())?;
        if password.trim().is_empty() {
            return Err(Fault::new("no password was given", "Type it in."));
        }
        match self {
            Self::Mail(settings) => {
                let tried = settings.server_with(Some(password))?.map_or(Ok(()), |server| server.try_login());
                tried.map_err(Failure::into_fault)?;
            }
            Self::Mailbox(own, sending) => {
                own.mailbox(sending, Some(password))?.ok_or_else(Mailbox::missing)?.open()?.close();
            }
            Self::WordPress { site, user } => drop(wordpress::Client::log_in(site, user, Some(password))?),
        }
        account.keep(password)
    }
}
