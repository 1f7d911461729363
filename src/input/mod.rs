//! People's files become checked values here, each fault with its file, line and cure.

pub mod letters;
