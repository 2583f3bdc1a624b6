//! Reading who is asking, and what may be done where they ask.

use serenity::all::{
    self as discord, ChannelType, CommandInteraction, ComponentInteraction, Member,
    ModalInteraction, PartialChannel, Permissions, User,
};

use crate::message::{is_blank, shorten};
use crate::model::{Access, Caller, ChannelId, GuildId, Obstacle, UserId};

/// Discord's own limit on a name.
const NAME_LENGTH: usize = 32;

const VIEW: (&str, Permissions) = ("View Channel", Permissions::VIEW_CHANNEL);
const SEND: (&str, Permissions) = ("Send Messages", Permissions::SEND_MESSAGES);
const SEND_IN_THREADS: (&str, Permissions) = (
    "Send Messages in Threads",
    Permissions::SEND_MESSAGES_IN_THREADS,
);
const EMBED: (&str, Permissions) = ("Embed Links", Permissions::EMBED_LINKS);
const ATTACH: (&str, Permissions) = ("Attach Files", Permissions::ATTACH_FILES);
const OPEN_THREADS: (&str, Permissions) =
    ("Create Public Threads", Permissions::CREATE_PUBLIC_THREADS);
pub(super) const USED: [(&str, Permissions); 6] =
    [VIEW, SEND, EMBED, SEND_IN_THREADS, OPEN_THREADS, ATTACH];

pub(super) fn invite_link(application: discord::ApplicationId) -> String {
    let permissions: Permissions = USED.into_iter().map(|(_, permission)| permission).collect();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        permissions.bits()
    )
}

pub(super) fn name(user: &User, nickname: Option<&str>) -> String {
    let name = Some(nickname.unwrap_or(user.display_name())).filter(|name| !is_blank(name));
    shorten(name.unwrap_or(&user.name), NAME_LENGTH)
}

pub(super) fn in_dm(user: &User, dm: discord::ChannelId) -> Caller {
    let (id, dm) = (UserId(user.id.get()), ChannelId(dm.get()));
    Caller {
        username: Some(user.name.clone()),
        ..Caller::new(id, name(user, None), GuildId::NONE, dm)
    }
}

// serenity's interactions share these fields, but no trait.
macro_rules! callers {
    ($($interaction:ty),+) => {$(
        impl From<&$interaction> for Caller {
            fn from(interaction: &$interaction) -> Self {
                let mut caller = in_dm(&interaction.user, interaction.channel_id);
                if let (Some(guild), Some(member)) = (interaction.guild_id, &interaction.member) {
                    caller.guild = GuildId(guild.get());
                    caller.name = name(&interaction.user, member.nick.as_deref());
                    caller.access = access(member, interaction.channel.as_ref(), interaction.app_permissions);
                }
                caller
            }
        }
    )+};
}

callers!(CommandInteraction, ComponentInteraction, ModalInteraction);

fn access(
    member: &Member,
    channel: Option<&PartialChannel>,
    granted: Option<Permissions>,
) -> Access {
    use ChannelType::{Forum, NewsThread, PrivateThread, PublicThread, Text, Unknown};
    const MEDIA: u8 = 16;

    let has = |(_, needed): (&str, Permissions)| {
        granted.is_none_or(|it| it.administrator() || it.contains(needed))
    };
    let kind = channel.map_or(Text, |channel| channel.kind);
    let thread = channel.and_then(|channel| channel.thread_metadata);
    let send = match kind {
        PublicThread | PrivateThread | NewsThread => SEND_IN_THREADS,
        _ => SEND,
    };
    let missing = [VIEW, send, EMBED].into_iter().find(|&needed| !has(needed));
    Access {
        manages_server: member
            .permissions
            .is_some_and(|it| it.manage_guild() || it.administrator()),
        manages_events: member.permissions.is_some_and(|it| it.manage_events()),
        obstacle: match kind {
            Forum | Unknown(MEDIA) => Some(Obstacle::NoText),
            _ if thread.is_some_and(|thread| thread.locked) => Some(Obstacle::Locked),
            _ => missing.map(|(name, _)| Obstacle::Lacks(name)),
        },
        can_open_threads: kind == Text && has(OPEN_THREADS) && has(SEND_IN_THREADS),
        is_private_thread: kind == PrivateThread,
        permissions: USED.map(|used| (used.0, has(used))).into(),
    }
}
