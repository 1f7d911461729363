//! Publishing the diary on a blog. Each post is recorded before the next is tried, so the same call can be repeated.

use std::path::{Path, PathBuf};

use super::{Carrier, Fate, Office};
use crate::{
    disk,
    fault::{Fault, Remedy, Result},
    names,
    post::{
        blog::{
            Blog, Need, Shelf, Task,
            mailing::{self, Due, Mailed, Parcel, drafts::Drafts},
            wordpress::{Client, Source},
        },
        smtp::{Failure, Server},
    },
    reports::{
        diary::{self, Entry},
        mail::Mail,
        templates::Templates,
    },
    words,
};

#[derive(Default)]
pub struct Wishes<'a> {
    /// The blog is to have no new post of an earlier day, now or later.
    pub since: Option<i64>,
    /// The names of posts that are to go again.
    pub again: Vec<String>,
    /// Whether a new address at the same service is that of the same blog.
    pub is_the_same_blog: Option<bool>,
    /// WordPress's, if it has been typed.
    pub password: Option<&'a str>,
}

/// One call's work.
struct Round<'a> {
    campaign: &'a Path,
    diary: PathBuf,
    templates: Templates,
    shelf: Shelf,
    entries: Vec<Entry>,
    since: i64,
    again: Vec<String>,
}

impl Office {
    /// For WordPress, any carrier but a dry run means the blog itself.
    pub fn publish(&mut self, blog: &Blog, wishes: &Wishes, carrier: &Carrier) -> Result<Vec<(Task, Fate)>> {
        let is_dry = matches!(carrier, Carrier::DryRun);
        let _turn = (!is_dry).then(|| self.wait_for_turn()).transpose()?;
        if !is_dry {
            // Another program may have taken a step while this one waited.
            self.transact(|_| Ok(()))?;
        }
        let entries = self.entries()?;
        let find = |typed: &String| {
            names::find(typed, entries.iter().map(|entry| (entry.name.as_str(), entry.name.clone())))
                .map_err(|miss| Fault::new(format!("the diary has no post {typed}"), miss.hint()))
        };
        let again = wishes.again.iter().map(find).collect::<Result<_, _>>()?;
        let shelf = self.shelf(blog, wishes, is_dry)?;
        let since = wishes.since.map_or_else(|| shelf.since(), Ok)?;
        wishes.since.filter(|_| !is_dry).map(|day| shelf.begin_at(day)).transpose()?;
        let (campaign, templates) = (self.folder(), self.campaign.templates());
        let round = Round { campaign, diary: campaign.join(diary::FOLDER), templates, shelf, entries, since, again };
        match blog {
            Blog::ByMail(to) => round.mail(to, carrier),
            Blog::WordPress { site, user } => {
                let log_in = || Client::log_in(site, user, wishes.password);
                round.post((&self.name, &self.commitment.hash), (!is_dry).then_some(log_in))
            }
        }
    }

    /// Records the drafts that he was given, as they were then, and any mail that was in doubt.
    pub fn posted_by_hand(&self) -> Result<Vec<(Task, Fate)>> {
        let (_turn, mut fates) = (self.wait_for_turn()?, Vec::new());
        let mut record = |shelf: &Shelf, parcel: Parcel| {
            fates.push((parcel.task(), Fate::SentByHand));
            Mailed::change(shelf, &parcel.name, |mailed| mailed.has_had(&parcel))
        };
        for shelf in Shelf::of_every_address(self.folder()) {
            let mut doubts = shelf.all::<Mailed>()?.into_values().filter_map(|mailed| mailed.in_doubt);
            doubts.try_for_each(|parcel| record(&shelf, parcel))?;
        }
        let Drafts { blog, drafts } = Drafts::listed(self.folder())?;
        drafts.into_iter().try_for_each(|draft| record(&Shelf::named(self.folder(), &blog), draft.parcel))?;
        Drafts::clear(self.folder());
        Ok(fates)
    }

    /// With every picture in its place in the diary's folder.
    fn entries(&self) -> Result<Vec<Entry>> {
        if let (entries, true) = diary::entries(&self.campaign)? {
            return Ok(entries);
        }
        self.rewrite_diary().err().into_iter().flat_map(|faults| faults.0).for_each(&*self.warn);
        diary::entries(&self.campaign).map(|(entries, _)| entries)
    }

    /// A changed secret and a second blog look alike, and a wrong guess would post everything twice or never.
    fn shelf(&self, blog: &Blog, wishes: &Wishes, is_dry: bool) -> Result<Shelf> {
        let shelf = Shelf::of(self.folder(), blog);
        match (shelf.forerunner(), wishes.is_the_same_blog) {
            (None, _) | (_, Some(false)) => Ok(shelf),
            (Some(old), Some(true)) if is_dry => Ok(old),
            (Some(old), Some(true)) => Ok(shelf.succeed(&old).map(|()| shelf)?),
            (Some(_), None) => {
                let cause = "the posts so far went to another address at this service";
                Err(Fault::remedied(cause, Remedy::SayWhichBlog).into())
            }
        }
    }

    /// After the past has changed, since they may tell of what no longer was.
    pub(super) fn clear_blog_drafts(&self) {
        if let cleared @ 1.. = Drafts::clear(self.folder()) {
            let drafts = words::count(cleared, "draft for the blog was", "drafts for the blog were");
            let cure = "If you had mailed any, do not mail its new draft, or the blog will have it twice.";
            (self.warn)(Fault::new(format!("{drafts} out of date, and removed"), cure).with(Remedy::Publish));
        }
    }
}

impl Fate {
    pub fn of_a_post(&self, need: Need) -> &'static str {
        match (self, need) {
            (_, Need::LookingFor) => "may have gone",
            (Self::Failed(_), _) => "failed",
            (_, Need::MendingByHand) => "changed since it was mailed",
            (_, Need::RestoringByHand) => "back in the diary",
            (_, Need::RemovingByHand) => "no longer in the diary, so delete it on the blog",
            (Self::Sent, Need::Updating) => "updated",
            (Self::Sent, Need::Withdrawing) => "taken down",
            (Self::Sent, _) => "posted",
            (Self::WouldGo, Need::Updating) => "would be updated",
            (Self::WouldGo, Need::Withdrawing) => "would be taken down",
            _ => self.name(),
        }
    }
}

impl Round<'_> {
    fn is_wanted(&self, entry: &Entry) -> bool {
        entry.day >= self.since || self.again.contains(&entry.name)
    }

    /// `log_in` is None for a dry run.
    fn post(
        &self,
        (campaign, mark): (&str, &str),
        log_in: Option<impl FnOnce() -> Result<Client, Fault>>,
    ) -> Result<Vec<(Task, Fate)>> {
        let source = Source { diary: &self.diary, templates: &self.templates, mark, campaign };
        let due = source.due(&self.entries, self.shelf.all()?, |entry| self.is_wanted(entry), &self.again)?;
        let client = log_in.filter(|_| !due.is_empty()).map(|log_in| log_in()).transpose()?;
        let (count, mut has_failed) = (due.len(), false);
        let publish = |(place, mut due)| {
            let fate = match &client {
                None => Fate::WouldGo,
                Some(_) if has_failed => Fate::NotTried,
                Some(client) => {
                    fate(source.publish(&mut due, client, &self.shelf, count - place - 1).map(|()| Fate::Sent))
                }
            };
            has_failed |= matches!(fate, Fate::Failed(_));
            (due.task, fate)
        };
        Ok(due.into_iter().enumerate().map(publish).collect())
    }

    /// Nothing overtakes a mail that has not gone, since a blog shows its posts as they came.
    fn mail(&self, to: &str, carrier: &Carrier) -> Result<Vec<(Task, Fate)>> {
        let due =
            mailing::due(&self.entries, &self.diary, self.shelf.all()?, |entry| self.is_wanted(entry), &self.again);
        let is_dry = matches!(carrier, Carrier::DryRun);
        let (mut drafts, mut fates, mut is_held_up) = (Drafts::for_blog(&self.shelf), Vec::new(), false);
        if !is_dry {
            Drafts::clear(self.campaign);
        }
        for due in due {
            let (task, done) = match due {
                Due::ByHand(task, _) | Due::InDoubt(task) if is_dry => (task, Ok(Fate::NotTried)),
                Due::ByHand(task, wording) => {
                    let told = Mailed::change(&self.shelf, &task.name, |mailed| mailed.was_told(wording));
                    (task, told.map(|()| Fate::NotTried))
                }
                Due::InDoubt(task) => {
                    let fault = in_doubt(&task);
                    (task, Err(fault))
                }
                Due::Mail(_, parcel) if is_dry => (parcel.task(), Ok(Fate::WouldGo)),
                Due::Mail(_, parcel) if is_held_up => (parcel.task(), Ok(Fate::NotTried)),
                Due::Mail(entry, parcel) => {
                    let (task, mail) = (parcel.task(), parcel.mail(entry, to, &self.diary, &self.templates));
                    let done = mail.and_then(|mail| match carrier {
                        Carrier::Server(server) => self.hand_over(server, to, &parcel, &mail).map(|()| Fate::Sent),
                        _ => drafts.add(self.campaign, parcel, &mail).map(Fate::Drafted),
                    });
                    (task, done)
                }
            };
            is_held_up |= done.is_err();
            fates.push((task, fate(done)));
        }
        if !drafts.drafts.is_empty() {
            drafts.list(self.campaign)?;
        }
        Ok(fates)
    }

    /// It is recorded as in doubt first, so that not even a crash has it posted twice.
    fn hand_over(&self, server: &Server, to: &str, parcel: &Parcel, mail: &Mail) -> Result<(), Fault> {
        Mailed::change(&self.shelf, &parcel.name, |mailed| mailed.in_doubt = Some(parcel.clone()))?;
        // A mail that is sent again on purpose must not be dropped as a copy.
        let id = disk::fingerprint(format!("{}{:?}", parcel.name, chrono::Utc::now()).as_bytes());
        match server.send(mail, to, &id[..32]) {
            Ok(_) => Mailed::change(&self.shelf, &parcel.name, |mailed| mailed.has_had(parcel)),
            Err(Failure::InDoubt(_)) => Err(in_doubt(&parcel.task())),
            Err(Failure::Server(fault) | Failure::ThisMail(fault)) => {
                Mailed::change(&self.shelf, &parcel.name, |mailed| mailed.in_doubt = None)?;
                let remedy = fault.remedy.filter(|remedy| **remedy != Remedy::SeePlayers);
                Err(Fault { cause: fault.cause.replace(to, "the blog"), remedy, ..fault })
            }
        }
    }
}

fn fate(done: Result<Fate, Fault>) -> Fate {
    done.unwrap_or_else(|fault| Fate::Failed(fault.into()))
}

fn in_doubt(task: &Task) -> Fault {
    let cause = format!("the mail server was given “{}”, but never said that it took it", task.title);
    Fault::new(cause, "Look for it on the blog.").with(Remedy::SayIfPosted(task.name.clone()))
}
