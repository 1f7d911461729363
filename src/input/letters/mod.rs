//! Letters of orders, as players write and mail them.
