//! Every address that the players' server answers, and who may ask for it.

use std::{
    collections::HashMap,
    net::{IpAddr, SocketAddr},
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::{
    Form, Router,
    extract::{ConnectInfo, DefaultBodyLimit, FromRequest, FromRequestParts, Path, Query, Request},
    http::{StatusCode, request::Parts},
    middleware,
    response::{IntoResponse, Redirect, Response},
    routing::{MethodRouter, get},
};

use super::{
    campaign::Served,
    memo::Memo,
    pages::{Asked, Pages, Written},
    public,
    rate::{self, Rates},
    reply::{self, Refusal, Reply},
};
use crate::{
    fault::Fault,
    files::limits,
    seats::{Answer, Letter, Remarks, Seat, Seats},
    served::locked,
};

/// For a form to arrive whole.
const PATIENCE: Duration = Duration::from_secs(30);

struct Site {
    campaign: Served,
    rates: Rates,
    memo: Memo,
    /// Letters wait here, where they hold up no page.
    turn: Arc<tokio::sync::Mutex<()>>,
    /// By key, from a letter's taking until its receipt is shown.
    remarks: Mutex<HashMap<String, Remarks>>,
}

pub fn routes(campaign: Served) -> Router {
    let (memo, turn, remarks) = Default::default();
    Router::new()
        .route("/", open_to_all(|_| public::front()))
        .route("/assets/{*name}", open_to_all(|call| public::script(&call.named)))
        .route("/diary", open_to_all(|_| go("diary/index.html")))
        .route("/diary/", open_to_all(|_| go("index.html")))
        .route("/diary/{*name}", open_to_all(|call| public::diary(call.site.campaign.folder(), &call.named)))
        // A mail program may take the last slash for punctuation.
        .route("/play/{key}", seated(|call, _| go(&format!("{}/", call.named))))
        .route("/play/{key}/", seated(|call, pages| pages.report(call.asked()?)))
        .route("/play/{key}/casualties", seated(|_, pages| pages.casualties()))
        .route("/play/{key}/map", seated(|call, pages| pages.map(call.asked()?)))
        .route("/play/{key}/map.svg", seated(|call, pages| pages.picture(call.asked()?)))
        .route("/play/{key}/orders", seated(|_, pages| pages.orders()).post(send))
        .route("/play/{key}/receipt", seated(receipt))
        .fallback(open_to_all(|_| Err(Refusal::NoSuchPage)))
        .layer(DefaultBodyLimit::max(limits::SEAT_FORM_BYTES))
        .layer(middleware::map_response(reply::with_headers))
        .with_state(Arc::new(Site { campaign, rates: Rates::new(), memo, turn, remarks }))
}

/// A request, but for its form.
#[derive(Clone)]
struct Call {
    site: Arc<Site>,
    caller: IpAddr,
    /// What the route's braces matched: a key, or a file's name.
    named: String,
    asked: Option<Asked>,
}

impl FromRequestParts<Arc<Site>> for Call {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Refusal> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>().ok_or(Refusal::Unreadable)?.ip();
        Ok(Self {
            site: site.clone(),
            caller: rate::caller(peer, &parts.headers),
            named: Path::from_request_parts(parts, site).await.map(|Path(named)| named).unwrap_or_default(),
            asked: Query::try_from_uri(&parts.uri).ok().map(|Query(asked)| asked),
        })
    }
}

impl Call {
    fn asked(&self) -> Result<&Asked, Refusal> {
        self.asked.as_ref().ok_or(Refusal::NoSuchPage)
    }

    fn count_as_a_stranger(&self) -> Result<(), Refusal> {
        self.site.rates.allow_caller(self.caller).then_some(()).ok_or(Refusal::TooOften)
    }

    fn sit<'a>(&self, seats: &'a Seats) -> Result<Seat<'a>, Refusal> {
        let Some(seat) = seats.open(&self.named) else {
            return self.count_as_a_stranger().and(Err(Refusal::NoSuchLink));
        };
        self.site.rates.allow_page(seat.army()).then_some(seat).ok_or(Refusal::TooOften)
    }

    /// Pages read the disk and draw maps, which must not hold up the listener.
    async fn apart<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let call = self.clone();
        let done = tokio::task::spawn_blocking(move || work(&call)).await;
        let failed = |_| Err(Fault::new("a player's page could not be made", "The campaign is safe.").into());
        done.unwrap_or_else(failed).inspect_err(|refusal| {
            if let Refusal::Trouble(faults) = refusal {
                self.site.campaign.tell_the_umpire(faults.clone());
            }
        })
    }
}

fn go(address: &str) -> Reply {
    Ok(Redirect::to(address).into_response())
}

fn open_to_all(show: fn(&Call) -> Reply) -> MethodRouter<Arc<Site>> {
    get(move |call: Call| async move {
        call.count_as_a_stranger()?;
        call.apart(show).await
    })
}

fn seated(show: fn(&Call, &Pages) -> Reply) -> MethodRouter<Arc<Site>> {
    let work = move |call: &Call| show(call, &Pages::of(call.sit(&*call.site.campaign.seats()?)?, &call.site.memo));
    get(move |call: Call| async move { call.apart(work).await })
}

fn receipt(call: &Call, pages: &Pages) -> Reply {
    let remarks = locked(&call.site.remarks).remove(&call.named);
    pages.receipt(remarks)
}

/// No form is read until its key is known.
async fn send(call: Call, request: Request) -> Result<Response, Refusal> {
    let admit = |call: &Call| {
        let army = call.sit(&*call.site.campaign.seats()?)?.army();
        call.site.rates.allow_letter(army).then_some(()).ok_or(Refusal::TooOften)
    };
    call.apart(admit).await?;
    let letter = match tokio::time::timeout(PATIENCE, Form::<Written>::from_request(request, &())).await {
        Ok(Ok(Form(written))) => Letter::from(written),
        Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => return Err(Refusal::TooLarge),
        _ => return Err(Refusal::Unreadable),
    };
    let turn = call.site.turn.clone().lock_owned().await;
    call.apart(move |Call { site, named: key, .. }| {
        let answer = site.campaign.take(key, &letter)?.ok_or(Refusal::NoSuchLink)?;
        drop(turn);
        let seats = site.campaign.seats()?;
        let pages = Pages::of(seats.open(key).ok_or(Refusal::NoSuchLink)?, &site.memo);
        pages.returned(&letter, &answer).unwrap_or_else(|| {
            let mut waiting = locked(&site.remarks);
            match answer {
                Answer::Taken(remarks) => waiting.insert(key.clone(), remarks),
                _ => waiting.remove(key),
            };
            // There a reload sends nothing twice.
            go("receipt")
        })
    })
    .await
}
