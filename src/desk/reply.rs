//! What a page gives back, and how it becomes a response.

use std::collections::BTreeMap;

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{Html, IntoResponse, Redirect, Response},
};
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    refusal::{self, Refusal, WayOut},
    server::Answer,
    sitting::Frame,
    visit::Visit,
    web,
};
use crate::{fault::Faults, office::Office, period::Words, served};

pub enum Reply {
    Page {
        template: &'static str,
        frame: Option<Frame>,
        content: Value,
    },
    /// A form has done its work. The browser goes on to a page that says so, where a reload does nothing twice.
    Done {
        then: String,
        said: Said,
    },
    /// Likewise, where the page itself shows what happened.
    Go(String),
    /// Its name gives its type.
    File {
        name: String,
        bytes: Vec<u8>,
        download: bool,
    },
}

/// What happened.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Said {
    pub title: String,
    pub lines: Vec<String>,
    pub warnings: Vec<String>,
    /// Some of the work could not be done.
    pub is_short: bool,
    pub handout: Option<Handout>,
}

/// A player's link, which is shown this once.
#[derive(Clone, Debug, Serialize)]
pub struct Handout {
    pub army: String,
    pub address: String,
    /// In SVG.
    pub qr: Option<String>,
}

impl Said {
    pub fn new(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn with(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.lines.extend(lines);
        self
    }

    /// With what could not be done.
    pub fn despite(mut self, Faults(faults): &Faults) -> Self {
        self.warnings.extend(faults.iter().map(refusal::sentence));
        self.is_short |= !faults.is_empty();
        self
    }

    pub fn then(self, address: impl Into<String>) -> Answer {
        Ok(Reply::Done { then: address.into(), said: self })
    }
}

impl Reply {
    pub fn file(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Answer {
        Ok(Self::File { name: name.into(), bytes: bytes.into(), download: false })
    }

    pub fn download(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Answer {
        Ok(Self::File { name: name.into(), bytes: bytes.into(), download: true })
    }

    pub fn json(value: &Value) -> Answer {
        Self::file("answer.json", value.to_string())
    }
}

/// `refused` is what was wrong with a form that this page sent.
pub fn finish(visit: &Visit, answer: Answer, refused: Option<Refusal>) -> Response {
    match answer {
        Ok(Reply::Page { template, frame, content }) => page(visit, template, frame, content, refused),
        Ok(Reply::Done { then, mut said }) => {
            said.warnings.extend(visit.notices());
            let joint = if then.contains('?') { '&' } else { '?' };
            Redirect::to(&format!("{then}{joint}done={}", visit.desk.keep_outcome(said))).into_response()
        }
        Ok(Reply::Go(address)) => Redirect::to(&address).into_response(),
        Ok(Reply::File { name, bytes, download }) => file(&name, bytes, download),
        Err(refusal) if refusal.way_out == WayOut::Start => Redirect::to("/start").into_response(),
        Err(refusal) => {
            let frame = visit.read().ok().map(|sitting| sitting.frame());
            let copies = visit.folder().map(|folder| Office::journals_in(&folder)).unwrap_or_default();
            let way_out = if frame.is_none() && !copies.is_empty() { WayOut::Recover } else { refusal.way_out };
            page(visit, "trouble.html", frame, json!({ "way_out": way_out, "copies": copies }), Some(refusal))
        }
    }
}

fn page(
    visit: &Visit,
    template: &str,
    mut frame: Option<Frame>,
    mut content: Value,
    refused: Option<Refusal>,
) -> Response {
    frame.iter_mut().for_each(|frame| frame.notices = visit.notices());
    let mut typed = BTreeMap::<&str, Vec<&str>>::new();
    for (name, value) in &visit.typed {
        typed.entry(name).or_default().push(value);
    }
    let drafts = content["drafts"].take();
    for draft in drafts.as_object().into_iter().flat_map(|drafts| drafts.values()) {
        let values = draft["values"].as_object().into_iter().flatten();
        typed.extend(values.map(|(name, value)| (name.as_str(), Vec::from_iter(value.as_str()))));
    }
    let (status, complaints) =
        refused.map_or((StatusCode::OK, Vec::new()), |refusal| (refusal.status, refusal.complaints));
    content["say"] = json!(frame.as_ref().map_or(Words::standard(), |frame| &frame.words).forms());
    content["desk"] = json!({
        "campaign": frame,
        "path": visit.path,
        "address": visit.address,
        "said": visit.get("done").and_then(|number| visit.desk.take_outcome(number.parse().ok()?)),
        "typed": typed,
        "drafts": drafts,
        "complaints": complaints,
    });
    match web::render(template, &content) {
        Ok(html) => (status, Html(html)).into_response(),
        Err(fault) => (StatusCode::INTERNAL_SERVER_ERROR, fault.to_string()).into_response(),
    }
}

fn file(name: &str, bytes: Vec<u8>, download: bool) -> Response {
    let kind = served::media_type(name).unwrap_or("application/octet-stream");
    let mut response =
        ([(header::CONTENT_TYPE, kind), (header::CONTENT_SECURITY_POLICY, served::PAPERS_POLICY)], bytes)
            .into_response();
    // A paper's script gets no hold on a page of the desk by opening it.
    response.headers_mut().insert("cross-origin-opener-policy", HeaderValue::from_static("noopener-allow-popups"));
    if download && let Ok(value) = HeaderValue::try_from(format!("attachment; filename*=UTF-8''{}", web::encode(name)))
    {
        response.headers_mut().insert(header::CONTENT_DISPOSITION, value);
    }
    response
}
