//! Keeping the password that a form brought, and forgetting it.

use crate::{
    desk::{refusal, reply::Said, server::Answer, visit::Visit},
    fault::Result,
    post::Login,
    words,
};

/// After the work that the password was typed for, which stands whatever becomes of this.
pub fn keep_if_asked(visit: &Visit, login: impl FnOnce() -> Result<Login>, mut said: Said) -> Said {
    if visit.get("keep").is_some() && visit.get("password").is_some() {
        match login().and_then(|login| Ok(login.keep(visit.text("password"))?)) {
            Ok(()) => said.lines.push("The password is kept in this computer’s keychain.".into()),
            Err(faults) => {
                let why = words::join(faults.0.iter().map(refusal::sentence), " ");
                said.warnings.push(format!("The password is not kept. {why}"));
            }
        }
    }
    said
}

pub fn forget(login: &Login, page: &str) -> Answer {
    let was_kept = login.account()?.forget()?;
    Said::new(if was_kept { "The password is forgotten" } else { "No password was kept" }).then(page)
}
