//! The chits game as the program fights it.

pub fn fights() {
    crate::table::fights("chits", "mill-ridge", "Mill Ridge");
}
