//! The blog: where it is, what it has not had, and the one press that publishes that.

use std::fs;

use serde_json::json;

use super::password;
use crate::{
    desk::{
        refusal::{self, Beside, Refusal},
        reply::{Reply, Said},
        server::Answer,
        sitting::Sitting,
        visit::Visit,
    },
    fault::{Fault, Remedy},
    office::{Carrier, Fate, Tally, Wishes},
    post::{
        Login, ServerSettings,
        blog::{self, Blog, Need, Task, mailing::drafts::Drafts},
        smtp::Settings,
    },
    words,
};

pub fn show(visit: &Visit) -> Answer {
    let mut sitting = visit.read()?;
    let kept = Blog::kept(sitting.folder());
    let blog = kept.clone().unwrap_or_default();
    let due = kept
        .and_then(|_| blog.as_ref().map(|it| sitting.publish(it, &Wishes::default(), &Carrier::DryRun)).transpose());
    let (due, faults) = due.map_or_else(|faults| (Vec::new(), faults.0), |due| (due.unwrap_or_default(), Vec::new()));
    let must_choose = faults.iter().any(|fault| fault.remedy.as_deref() == Some(&Remedy::SayWhichBlog));
    let row = |(task, _): &(Task, Fate)| {
        let (need, is_his) = match task.need {
            Need::Posting => ("New", false),
            Need::Continuing => ("Continued", false),
            Need::Updating => ("Changed", false),
            Need::Withdrawing => ("To take down", false),
            Need::MendingByHand => ("Changed since it was mailed", true),
            Need::RemovingByHand => ("No longer in the diary: delete it on the blog", false),
            Need::RestoringByHand => ("Back in the diary", true),
            Need::LookingFor => ("It may have gone: look for it on the blog", true),
        };
        json!({ "name": task.name, "title": task.title, "need": need, "may_go_again": is_his })
    };
    let (site, user) = if let Some(Blog::WordPress { site, user }) = &blog { (&**site, &**user) } else { ("", "") };
    let drafts = Drafts::listed(sitting.folder()).unwrap_or_default().drafts;
    let content = json!({
        "blog": blog.as_ref().map(Blog::describe),
        "site": site,
        "user": user,
        "server": Settings::kept(sitting.folder()).unwrap_or_default().server,
        "faults": faults.iter().map(refusal::sentence).collect::<Vec<_>>(),
        "must_choose": must_choose,
        "due": due.iter().map(row).collect::<Vec<_>>(),
        "in_doubt": due.iter().any(|(task, _)| task.need == Need::LookingFor),
        "mails": drafts.iter().map(|draft| (&draft.file, draft.parcel.subject())).collect::<Vec<_>>(),
    });
    sitting.page("blog.html", content)
}

/// Only one that is listed, so that no name leads elsewhere.
pub fn draft(visit: &Visit) -> Answer {
    let (folder, name) = (visit.folder()?, visit.name());
    let is_listed = Drafts::listed(&folder)?.drafts.iter().any(|draft| draft.file == name);
    let bytes = is_listed.then(|| fs::read(blog::drafts_folder(&folder).join(name)).ok()).flatten();
    let gone = || Refusal::missing(Fault::remedied("there is no such draft", Remedy::Publish));
    Reply::download(name, bytes.ok_or_else(gone)?)
}

pub fn act(visit: &Visit) -> Answer {
    let mut sitting = visit.change()?;
    match visit.action() {
        "by-mail" => return keep(&sitting, &Blog::by_mail(visit.need("to")?).beside("to")?),
        "wordpress" => {
            return keep(&sitting, &Blog::wordpress(visit.need("site")?, visit.need("user")?).beside("site")?);
        }
        "by-hand" => return outcome(&sitting.posted_by_hand()?).then(ADDRESS),
        "forget" => return password::forget(&Login::to_the_blog(sitting.folder())?, ADDRESS),
        "publish" => {}
        _ => return Err(Refusal::unknown_action()),
    }
    let blog = Blog::in_use(sitting.folder())?;
    let password = visit.get("password");
    let carrier = match blog {
        Blog::ByMail(_) => Settings::kept(sitting.folder())?.server_with(password)?.into(),
        Blog::WordPress { .. } => Carrier::Drafts,
    };
    let wishes = Wishes {
        since: visit.number::<u32>("since")?.map(i64::from),
        again: visit.all("again").map(str::to_owned).collect(),
        is_the_same_blog: visit.get("which").map(|which| which == "same"),
        password,
    };
    let said = outcome(&sitting.publish(&blog, &wishes, &carrier)?);
    password::keep_if_asked(visit, || Login::to_the_blog(sitting.folder()), said).then(ADDRESS)
}

const ADDRESS: &str = "/papers/blog";

fn keep(sitting: &Sitting, blog: &Blog) -> Answer {
    blog.keep(sitting.folder())?;
    Drafts::clear(sitting.folder());
    Said::new("The blog is set up").then(ADDRESS)
}

fn outcome(fates: &[(Task, Fate)]) -> Said {
    let Tally { sent, drafted, faults, .. } = Tally::of(fates);
    let title = match (sent, drafted) {
        _ if !faults.is_empty() => format!("{sent} of {} went to the blog", words::count(fates.len(), "post", "posts")),
        (0, 0) => "Nothing new has gone to the blog".into(),
        (_, 0) => format!("{} to the blog", words::count(sent, "post went", "posts went")),
        _ => format!("{} ready to send from your own mail program", words::count(drafted, "draft is", "drafts are")),
    };
    let told = fates.iter().filter(|(_, fate)| !matches!(fate, Fate::Drafted(_)));
    let lines = told.map(|(task, fate)| format!("{}: {}.", task.title, fate.of_a_post(task.need)));
    Said::new(title).despite(&faults).with(lines)
}
