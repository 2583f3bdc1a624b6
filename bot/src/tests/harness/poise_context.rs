//! poise runs a command only with serenity's `Context`, which only a connected client can make.
//!
//! No command uses it, so one that is made on loopback serves every test.

use std::sync::{Arc, LazyLock};

use serenity::all::{
    ClientBuilder, Context, Event, GatewayIntents, HttpBuilder, RawEventHandler, ShardManager,
};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use crate::tests::stand_in::{Discord, TOKEN};

pub static CONTEXT: LazyLock<(Context, Arc<ShardManager>)> = LazyLock::new(|| {
    let discord = Discord::on_loopback();
    let address = discord.world().address;
    discord.block_on(async {
        let http = HttpBuilder::new(TOKEN).proxy(format!("http://{address}"));
        let http = http.ratelimiter_disabled(true).build();
        let (sender, mut contexts) = unbounded_channel();
        let client = ClientBuilder::new_with_http(http, GatewayIntents::empty());
        let mut client = client.raw_event_handler(Catcher(sender)).await.unwrap();
        // If its own look-up failed, serenity has put the real gateway here.
        *client.ws_url.lock().await = format!("ws://{address}");
        let shards = Arc::clone(&client.shard_manager);
        tokio::spawn(async move { client.start().await });
        (contexts.recv().await.unwrap(), shards)
    })
});

struct Catcher(UnboundedSender<Context>);

#[async_trait::async_trait]
impl RawEventHandler for Catcher {
    async fn raw_event(&self, context: Context, _: Event) {
        let _ = self.0.send(context);
    }
}
