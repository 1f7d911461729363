//! The system's keychain, which is the only place where a password is ever stored.

use std::env;

use keyring::{Entry, Error};

use crate::fault::{Fault, Remedy};

const SERVICE: &str = "marchtable";

/// Names the login and the very place that it is for, so that no changed setting sends a kept password elsewhere.
pub struct Account(pub String);

/// Refuses if this computer has none.
pub fn require() -> Result<(), Fault> {
    let none = || Fault::remedied("this computer has no keychain, so no password is stored", Remedy::GiveItEachTime);
    Entry::store_status().as_ref().copied().map_err(|_| none())
}

fn refusal(error: Error) -> Fault {
    Fault::new(format!("the keychain refused: {error}"), "Unlock it, and try again.")
}

/// The one that was typed, or else that in the environment's variable.
pub fn given(typed: Option<&str>, variable: &str) -> Option<String> {
    [typed.map(str::to_owned), env::var(variable).ok()].into_iter().flatten().find(|word| !word.trim().is_empty())
}

impl Account {
    fn entry(&self) -> Result<Entry, Fault> {
        require().and_then(|()| Entry::new(SERVICE, &self.0).map_err(refusal))
    }

    pub fn password(&self) -> Option<String> {
        self.entry().ok()?.get_password().ok()
    }

    pub fn keep(&self, password: &str) -> Result<(), Fault> {
        self.entry()?.set_password(password).map_err(refusal)
    }

    /// Gives whether there was one.
    pub fn forget(&self) -> Result<bool, Fault> {
        match self.entry()?.delete_credential() {
            Err(Error::NoEntry) => Ok(false),
            outcome => outcome.map(|()| true).map_err(refusal),
        }
    }
}
