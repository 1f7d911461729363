//! The umpire's desk: the whole campaign in a browser.
