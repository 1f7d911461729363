//! What one commander may know (rules 11.1 to 11.3).
