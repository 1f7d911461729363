//! What the desk and the players' pages share: their headers, and which files are handed out, as what.

use std::{
    path::{Component, Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use axum::{
    http::{HeaderName, HeaderValue},
    response::Response,
};

const HEADERS: [(&str, &str); 4] = [
    ("cache-control", "no-store"),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

/// For what is also sent to players as a file, and so carries its own style and script. It can call on nothing.
pub const PAPERS_POLICY: &str = "default-src 'none'; script-src 'self' 'unsafe-inline'; \
    style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src data:; form-action 'none'; base-uri 'none'; \
    frame-ancestors 'none'";

/// None for a kind of file that is not handed out. The secret and the journal are of no kind here.
pub fn media_type(name: &str) -> Option<&'static str> {
    Some(match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "txt" | "md" | "yaml" => "text/plain; charset=utf-8",
        "csv" => "text/csv; charset=utf-8",
        "json" => "application/json",
        "xml" => "application/xml",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "pdf" => "application/pdf",
        "eml" => "message/rfc822",
        "zip" => "application/zip",
        "xlsx" => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        _ => return None,
    })
}

/// The folder, and the file's path within it, with every link followed. None if it leads outside, or to no paper.
pub fn find(root: &Path, asked: &Path) -> Option<(PathBuf, PathBuf)> {
    let is_plain = |part| matches!(part, Component::Normal(name) if !name.to_string_lossy().starts_with('.'));
    asked.components().all(is_plain).then_some(())?;
    let (root, file) = (dunce::canonicalize(root).ok()?, dunce::canonicalize(root.join(asked)).ok()?);
    media_type(file.file_name()?.to_str()?).filter(|_| file.is_file())?;
    let within = file.strip_prefix(&root).ok()?.to_owned();
    Some((root, within))
}

/// With a server's `own` and those of both. Each is sent unless the page has set it.
pub fn with_headers(mut response: Response, own: &[(&'static str, &'static str)]) -> Response {
    for (name, value) in own.iter().chain(&HEADERS) {
        response.headers_mut().entry(HeaderName::from_static(name)).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// A page that has panicked does not stop the others.
pub fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
