//! The umpire who commands an army asks for the whole map, or puts it away.

use super::Answer;
use crate::desk::{refusal::Refusal, reply::Said, visit::Visit};

pub fn look(visit: &Visit) -> Answer {
    match visit.action() {
        "look" => begin(visit),
        "stop" => {
            visit.desk.keep_look(None);
            Said::new("You see only what your commander knows").then("/")
        }
        _ => Err(Refusal::unknown_action()),
    }
}

fn begin(visit: &Visit) -> Answer {
    let back = visit.get("back").filter(|back| is_on_the_desk(back)).unwrap_or("/");
    let mut sitting = visit.change()?;
    sitting.look("on the desk")?;
    visit.desk.keep_look(sitting.present_look());
    Said::new("Your look at the whole map is logged").then(back)
}

/// `//host` and `/\host` would lead to another site.
fn is_on_the_desk(address: &str) -> bool {
    address.starts_with('/')
        && !address.starts_with("//")
        && address.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\')
}
