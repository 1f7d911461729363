//! `diary publish`.

use serde::Serialize;

use super::{
    Context,
    post::{self, MailServer},
};
use crate::{
    fault::{Fault, Result},
    office::{Carrier, Fate, Office, Tally, Wishes},
    post::{
        ServerSettings,
        blog::{self, Blog, Need, Task},
        smtp::Settings,
    },
    words,
};

const EXAMPLES: &str = "\
Examples:
  marchtable diary publish --to name.secret@blogger.com --remember
  marchtable diary publish --wordpress https://example.org --user umpire --remember
  marchtable diary publish

WordPress's application password is read from MARCHTABLE_WORDPRESS_PASSWORD, and the mail server's password from
MARCHTABLE_SMTP_PASSWORD. `marchtable password` keeps either in the keychain instead.";

/// Put the diary's new posts on your blog, with their pictures in place
///
/// By mail, it uses the mail server of `send`. With none set up, it leaves drafts for you to send.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("user", |user| user.help("Your login to WordPress, or to the mail server")))]
pub struct Publish {
    /// The blog's secret post-by-mail address
    #[arg(long, value_name = "ADDRESS")]
    to: Option<String>,
    /// The address of your own WordPress site
    #[arg(long, value_name = "URL", requires = "user", conflicts_with_all = ["to", "by_hand", "server"])]
    wordpress: Option<String>,
    /// Keep the blog, and any mail server, for next time
    #[arg(long)]
    remember: bool,
    /// Show what would go, and publish nothing
    #[arg(long, conflicts_with_all = ["by_hand", "remember"])]
    dry_run: bool,
    /// Record that you have mailed the drafts yourself
    #[arg(long, conflicts_with_all = ["server", "again", "remember", "since"])]
    by_hand: bool,
    /// Leave out the posts before this day of the diary, now and from now on
    #[arg(long, value_name = "DAY")]
    since: Option<u32>,
    /// Publish this post once more, such as day-003
    #[arg(long, value_name = "POST")]
    again: Vec<String>,
    /// The address is new, but the blog is the one that has had the posts so far
    #[arg(long)]
    same_blog: bool,
    /// The address is that of another blog, which is to have every post
    #[arg(long, conflicts_with = "same_blog")]
    new_blog: bool,
    #[command(flatten)]
    server: MailServer,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    title: &'a str,
    fate: &'static str,
    link: Option<&'a str>,
    draft: Option<String>,
}

impl Publish {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut office = context.open()?;
        if self.by_hand {
            let fates = office.posted_by_hand()?;
            show(context, &fates);
            fates.is_empty().then(|| context.say("There are no drafts for the blog, so nothing was recorded."));
            return Ok(());
        }
        let given = Settings::from(self.server);
        let named = match (&self.to, &self.wordpress) {
            (Some(to), _) => Some(Blog::by_mail(to)?),
            (_, Some(site)) => Some(Blog::wordpress(site, given.user.as_deref().unwrap_or_default())?),
            _ => Blog::kept(office.folder())?,
        };
        let cure = "Give its post-by-mail address with --to, or its site with --wordpress. --remember keeps either.";
        let blog = named.ok_or_else(|| Fault::new("no blog is named", cure))?;
        let (is_mailed, names_a_server) = (matches!(blog, Blog::ByMail(_)), given.server.is_some());
        let settings = if is_mailed { given.or(Settings::kept(office.folder())?) } else { Settings::default() };
        let carrier = match settings.server()? {
            _ if self.dry_run => Carrier::DryRun,
            server => server.into(),
        };
        let is_the_same_blog = (self.same_blog || self.new_blog).then_some(self.same_blog);
        let wishes = Wishes { since: self.since.map(i64::from), again: self.again, is_the_same_blog, password: None };
        let fates = office.publish(&blog, &wishes, &carrier)?;
        if self.remember {
            blog.keep(office.folder())?;
            (is_mailed && names_a_server).then(|| settings.keep(office.folder())).transpose()?;
            context.say(format_args!("The blog is kept in {}, with no password.", blog::SETTINGS_FILE));
        }
        show(context, &fates);
        advise(context, &office, &blog, &fates);
        Tally::of(&fates).faults.or(())
    }
}

fn show(context: &Context, fates: &[(Task, Fate)]) {
    let rows = fates.iter().map(|(task, fate)| Row {
        name: &task.name,
        title: &task.title,
        fate: fate.of_a_post(task.need),
        link: task.link.as_deref(),
        draft: fate.draft(),
    });
    let rows: Vec<_> = rows.collect();
    context.show_json(&serde_json::json!({ "posts": rows }));
    for Row { name, title, fate, link, draft } in rows {
        let place = link.map(|link| format!(" at {link}")).or(draft.map(|draft| format!(" in {draft}")));
        context.say(format_args!("{title} ({name}): {fate}{}", place.unwrap_or_default()));
    }
}

fn advise(context: &Context, office: &Office, blog: &Blog, fates: &[(Task, Fate)]) {
    let Tally { sent, drafted, would_go, .. } = Tally::of(fates);
    if fates.is_empty() {
        context.say(format_args!("There is nothing new for {}.", blog.describe()));
    } else if would_go > 0 {
        context.say("This was a dry run: nothing has been published.");
    } else if drafted > 0 {
        post::say_where_the_drafts_are(context, &blog::drafts_folder(office.folder()));
        context.next("send each from your mail program, in order, then `marchtable diary publish --by-hand`.");
    } else if sent > 0 {
        context.say(format_args!("{} to {}.", words::count(sent, "post went", "posts went"), blog.describe()));
    }
    let again = |need| {
        let names = fates.iter().filter(|(task, _)| task.need == need).map(|(task, _)| &task.name);
        Some(words::join(names.map(|name| format!("--again {name}")), " ")).filter(|flags| !flags.is_empty())
    };
    if let Some(again) = again(Need::MendingByHand) {
        context.next(format_args!(
            "a mail cannot change a post. Mend it on the blog, or delete it there and publish with {again}."
        ));
    }
    if let Some(again) = again(Need::RestoringByHand) {
        context.next(format_args!("if you deleted it on the blog, publish with {again}."));
    }
}
