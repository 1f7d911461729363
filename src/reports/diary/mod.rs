//! The public diary.
