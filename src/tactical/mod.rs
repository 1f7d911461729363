//! The table games. They meet the campaign only at the table setup and the battle report.
