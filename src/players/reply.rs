//! What goes back to a browser: a page, or one of a few fixed refusals.

use axum::{
    body::Bytes,
    http::{StatusCode, header},
    response::{Html, IntoResponse, Response},
};

use super::rate::Rates;
use crate::{
    fault::{Fault, Faults},
    files::limits,
    served,
};

/// The address holds the key, so no referrer is ever sent.
const HEADERS: [(&str, &str); 3] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; font-src data:; \
         form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    ),
    ("referrer-policy", "no-referrer"),
    ("x-robots-tag", "noindex"),
];

pub type Reply = Result<Response, Refusal>;

/// Their words are fixed, so none can tell anything of the campaign.
pub enum Refusal {
    NoSuchLink,
    NoSuchPage,
    TooOften,
    TooLarge,
    Unreadable,
    /// The faults are for the umpire.
    Trouble(Faults),
}

impl From<Faults> for Refusal {
    fn from(faults: Faults) -> Self {
        Self::Trouble(faults)
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Trouble(fault.into())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let too_large = format!("The limit is {} KB. Go back, and shorten it.", limits::SEAT_FORM_BYTES / 1024);
        let (status, title, cure) = match self {
            Self::NoSuchLink => (
                StatusCode::NOT_FOUND,
                "This link opens nothing",
                "It is not whole, or it has been replaced. Ask your umpire for a new one.",
            ),
            Self::NoSuchPage => (StatusCode::NOT_FOUND, "There is no such page", "Go back, or open your link again."),
            Self::TooOften => (
                StatusCode::TOO_MANY_REQUESTS,
                "That was too much at once",
                "Nothing has changed. Wait half a minute, then reload this page.",
            ),
            Self::TooLarge => (StatusCode::PAYLOAD_TOO_LARGE, "Your letter is too long", too_large.as_str()),
            Self::Unreadable => {
                (StatusCode::BAD_REQUEST, "Your letter did not arrive whole", "Go back, and send it again.")
            }
            Self::Trouble(_) => (
                StatusCode::SERVICE_UNAVAILABLE,
                "The campaign cannot be reached just now",
                "Nothing has changed. Reload this page in a while, and tell your umpire if it goes on.",
            ),
        };
        let mut response = (status, notice(title, cure)).into_response();
        if status == StatusCode::TOO_MANY_REQUESTS {
            response.headers_mut().insert(header::RETRY_AFTER, Rates::WAIT.as_secs().into());
        }
        response
    }
}

/// A page that needs no campaign. Both parts are HTML of our own.
pub fn notice(title: &str, text: &str) -> Html<String> {
    Html(include_str!("notice.html").replace("TITLE", title).replace("TEXT", text))
}

/// Its name gives its type.
pub fn file(name: &str, bytes: impl Into<Bytes>) -> Reply {
    let kind = served::media_type(name).ok_or(Refusal::NoSuchPage)?;
    Ok(([(header::CONTENT_TYPE, kind)], bytes.into()).into_response())
}

pub async fn with_headers(response: Response) -> Response {
    served::with_headers(response, &HEADERS)
}
