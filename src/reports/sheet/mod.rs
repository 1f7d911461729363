//! The table sheet.
