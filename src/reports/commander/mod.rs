//! A commander's report.
