use std::sync::mpsc;

use facedown_engine::battlecon::Format;

use super::*;
use crate::environment::{Environment, System};
use crate::games::ratings::{self, Voiding};
use crate::model::*;

const GUILD: GuildId = GuildId(1);
const LADDER: Ladder = Ladder {
    guild: GUILD,
    season: 1,
};
const ANN: UserId = UserId(11);
const BOB: UserId = UserId(12);
const ALIAS: UserId = UserId(1 << 63);
const DUEL: Terms = Terms::Duel {
    format: Format::Duel,
    rival: Rival::Person(Pace::Live),
};
const SOLITAIRE: Terms = Terms::Solitaire {
    board: ScoreBoard::Standard,
};

fn set_name(db: &Db, user: UserId, name: &str) -> Result<()> {
    db.set_name(GUILD, &Caller::new(user, name, GUILD, ChannelId(1)))
}

fn system() -> Arc<dyn Environment> {
    Arc::new(System::new(None))
}

/// With real threads, and every connection that the bot has.
fn on_disk() -> (Arc<Store>, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let claim = file::claim(&folder.path().join("games.db")).unwrap();
    (Arc::new(Store::open(&claim, &system()).unwrap()), folder)
}

/// Runs `test` as one job on an empty database.
async fn with_db(test: impl FnOnce(&Db) -> Result<()> + Send + 'static) {
    let store = Store::in_memory(&system()).unwrap();
    store.write(test).await.unwrap();
}

fn tamper(db: &Db, sql: &str) -> Result<()> {
    Ok(db.connection.execute_batch(sql)?)
}

fn new_game(terms: Terms, owner: UserId, channel: Option<u64>) -> NewGame {
    NewGame::new(terms, GUILD, channel.map(ChannelId), owner, 0)
}

/// Records that the first of `users` beat the second in `beats` beats.
fn win(db: &Db, users: [UserId; 2], beats: u32) -> Result<DuelResult> {
    let result = DuelResult {
        game: db.value("SELECT count(*) + 1 FROM results", [])?,
        guild: GUILD,
        season: db.current_ladder(GUILD)?.season,
        format: Format::Duel,
        users: BySeat(users),
        winner: Some(Seat::Red),
        ending: Ending::Played,
        beats,
        counts: ratings::counts(db, GUILD, BySeat(users), beats)?,
        fighters: BySeat::default(),
        ended_at: db.now(),
    };
    ratings::record(db, &result).map(|_| result)
}

fn reset(db: &Db) -> Result<()> {
    while db.delete_standings(GUILD, 1)? {}
    Ok(())
}

/// Begins a read that holds its snapshot open until the sender is dropped.
async fn hold_a_read(store: &Arc<Store>, extent: Extent) -> mpsc::Sender<()> {
    let ((release, released), (began, has_begun)) =
        (mpsc::channel(), tokio::sync::oneshot::channel());
    let store = Arc::clone(store);
    tokio::spawn(async move {
        let holding = store.read(extent, move |db| {
            db.name(GUILD, ANN)?;
            began.send(()).unwrap();
            Ok::<_, Error>(released.recv())
        });
        holding.await
    });
    has_begun.await.unwrap();
    release
}

#[tokio::test]
async fn a_read_holds_every_write_that_has_returned_even_if_it_queued_behind_an_older_read() {
    for extent in [Extent::Short, Extent::Long] {
        let (store, _folder) = on_disk();
        let older = [
            hold_a_read(&store, extent).await,
            hold_a_read(&store, extent).await,
        ];
        store.write(|db| set_name(db, ANN, "Ann")).await.unwrap();
        let reading = store.read(extent, |db| db.name(GUILD, ANN));
        let (name, ()) = tokio::join!(biased; reading, async { drop(older) });
        assert_eq!(name.unwrap(), "Ann");
    }
}

#[tokio::test]
async fn long_reads_keep_no_short_read_or_write_waiting() {
    let (store, _folder) = on_disk();
    let _exports = [
        hold_a_read(&store, Extent::Long).await,
        hold_a_read(&store, Extent::Long).await,
    ];
    store.write(|db| set_name(db, ANN, "Ann")).await.unwrap();
    let name = store.read(Extent::Short, |db| db.name(GUILD, ANN)).await;
    assert_eq!(name.unwrap(), "Ann");
}

fn score(db: &Db, game: i64, user: UserId, board: ScoreBoard, points: i32) -> Result<Option<i32>> {
    db.record_score(&Score {
        game: GameId(game),
        guild: GUILD,
        user,
        board,
        day: 0,
        points,
        won: true,
        ended_at: db.now(),
    })
}

#[tokio::test]
async fn a_channel_holds_one_open_game_and_a_player_one_private_game_of_a_kind() {
    with_db(|db| {
        let first = db.create_game(&new_game(DUEL, ANN, Some(5)))?.unwrap();
        let second = new_game(SOLITAIRE, BOB, Some(5));
        assert_eq!(db.create_game(&second)?, None);
        db.end_game(first, Ending::Expired, None)?;
        assert!(db.create_game(&second)?.is_some());

        assert!(
            db.create_game(&new_game(Terms::DAILY, ANN, None))?
                .is_some()
        );
        assert_eq!(db.create_game(&new_game(Terms::DAILY, ANN, None))?, None);
        assert!(
            db.create_game(&new_game(Terms::DAILY, BOB, None))?
                .is_some()
        );
        Ok(())
    })
    .await;
}

#[tokio::test]
async fn a_job_that_fails_or_panics_changes_nothing_and_harms_no_other() {
    let store = Store::in_memory(&system()).unwrap();
    let rename = |user, then: fn() -> Result<()>| {
        store.write(move |db| set_name(db, UserId(user), "New").and_then(|()| then()))
    };
    let outcomes = tokio::join!(
        rename(1, || Ok(())),
        rename(2, || Err(Error::Unreadable)),
        rename(3, || panic!("a bug")),
        rename(4, || Ok(())),
    );
    use Error::{Panicked, Unreadable};
    assert!(matches!(
        outcomes,
        (Ok(()), Err(Unreadable), Err(Panicked), Ok(()))
    ));
    let renamed = store.read(Extent::Short, |db| {
        db.all("SELECT user FROM names", [], |row| row.get::<_, i64>(0))
    });
    assert_eq!(renamed.await.unwrap(), [1, 4]);
}

#[tokio::test]
async fn a_full_disk_refuses_the_write_and_keeps_what_was_there() {
    let (store, _folder) = on_disk();
    let rename = |name: String| store.write(move |db| set_name(db, ANN, &name));
    let limit =
        |pages: u32| store.write(move |db| tamper(db, &format!("PRAGMA max_page_count = {pages}")));
    rename("Ann".into()).await.unwrap();
    limit(1).await.unwrap();
    assert!(matches!(
        rename("x".repeat(99_999)).await,
        Err(Error::Sql(_))
    ));
    assert_eq!(
        store
            .read(Extent::Short, |db| db.name(GUILD, ANN))
            .await
            .unwrap(),
        "Ann"
    );
    limit(1_000_000).await.unwrap();
    rename("x".repeat(99_999)).await.unwrap();
}

#[tokio::test]
async fn a_first_win_moves_ratings_as_glicko_2_prescribes() {
    with_db(|db| {
        win(db, [ANN, BOB], 10)?;
        // Glickman's formulas, for two players at 1500 with deviation 350, give 162 points.
        let top = db.top_ratings(LADDER, 10)?;
        let points: Vec<_> = top
            .iter()
            .map(|line| (line.user, line.rating.points()))
            .collect();
        assert_eq!(points, [(ANN, 1662), (BOB, 1338)]);
        assert_eq!(db.top_ratings(Ladder::all_time(GuildId(2)), 10)?, []);
        Ok(())
    })
    .await;
}

#[tokio::test]
async fn a_duel_that_ends_before_beat_3_is_unrated() {
    with_db(|db| {
        assert_eq!(win(db, [ANN, BOB], 2)?.counts, Counts::TooShort);
        assert_eq!(db.rating(LADDER, ANN)?, None);
        assert_eq!(win(db, [ANN, BOB], 3)?.counts, Counts::Rated);
        Ok(())
    })
    .await;
}

#[tokio::test]
async fn a_pair_gets_three_rated_games_a_day_in_either_seat() {
    with_db(|db| {
        for users in [[ANN, BOB], [BOB, ANN], [ANN, BOB]] {
            assert_eq!(win(db, users, 9)?.counts, Counts::Rated);
        }
        assert_eq!(win(db, [BOB, ANN], 9)?.counts, Counts::PairLimit);
        assert_eq!(win(db, [ANN, UserId(13)], 9)?.counts, Counts::Rated);
        tamper(db, "UPDATE results SET ended_at = ended_at - 86400")?;
        assert_eq!(win(db, [BOB, ANN], 9)?.counts, Counts::Rated);
        Ok(())
    })
    .await;
}

#[tokio::test]
async fn a_rating_is_provisional_and_ranks_last_until_it_rests_on_three_opponents() {
    with_db(|db| {
        for _ in 0..3 {
            win(db, [ANN, BOB], 9)?;
        }
        assert!(db.rating(LADDER, ANN)?.unwrap().is_provisional());
        for winner in [21, 22] {
            win(db, [UserId(winner), BOB], 9)?;
        }
        let top = db.top_ratings(LADDER, 10)?;
        assert_eq!((top[0].user, top[1].user), (BOB, ANN));
        for line in top {
            assert_eq!(db.rating_rank(LADDER, line.user)?, Some(line));
        }
        Ok(())
    })
    .await;
}

#[tokio::test]
async fn voiding_a_duel_gives_the_ratings_of_a_history_without_it() {
    with_db(|db| {
        let cat = UserId(13);
        win(db, [ANN, BOB], 9)?;
        win(db, [BOB, cat], 9)?;
        let expected = db.top_ratings(LADDER, 10)?;
        reset(db)?;

        win(db, [ANN, BOB], 9)?;
        let rigged = win(db, [BOB, UserId(14)], 9)?.game;
        assert!(Voiding::prepare(db, GuildId(2), rigged)?.is_none());
        let voiding = Voiding::prepare(db, GUILD, rigged)?.unwrap();
        // This one ends while the others are being replayed.
        win(db, [BOB, cat], 9)?;
        voiding.apply(db)?;
        assert!(Voiding::prepare(db, GUILD, rigged)?.is_none());
        assert_eq!(db.top_ratings(LADDER, 10)?, expected);
        Ok(())
    })
    .await;
}

#[tokio::test]
async fn voiding_a_duel_of_a_closed_season_recomputes_it_and_all_time_but_no_other() {
    with_db(|db| {
        let voided = win(db, [BOB, ANN], 9)?.game;
        db.close_season(LADDER)?;
        win(db, [ANN, BOB], 9)?;
        Voiding::prepare(db, GUILD, voided)?.unwrap().apply(db)?;
        let anns = db
            .ratings_of(GUILD, ANN)?
            .into_iter()
            .map(|(season, it)| (season, it.points()));
        assert_eq!(Vec::from_iter(anns), [(Ladder::ALL_TIME, 1662), (2, 1662)]);
        Ok(())
    })
    .await;
}

#[tokio::test]
async fn erasure_leaves_an_opponents_rating_as_it_was_even_when_recomputed() {
    with_db(|db| {
        win(db, [ANN, BOB], 9)?;
        win(db, [BOB, ANN], 9)?;
        let bobs = db.rating(LADDER, BOB)?;
        db.erase(ANN, ALIAS)?;
        let unrated = win(db, [UserId(13), UserId(14)], 1)?.game;
        Voiding::prepare(db, GUILD, unrated)?.unwrap().apply(db)?;
        assert_eq!(db.rating(LADDER, BOB)?, bobs);
        assert_eq!(db.top_ratings(LADDER, 10)?.len(), 1);
        assert_eq!(db.results_of(ANN, GuildId::NONE)?, []);
        assert_eq!(db.results_of(BOB, GUILD)?.len(), 2);
        Ok(())
    })
    .await;
}

#[tokio::test]
async fn a_score_board_holds_each_players_best_and_own_decks_rank_apart() {
    with_db(|db| {
        use ScoreBoard::{OwnDeck, Standard};
        let top = |board| -> Result<Vec<_>> {
            let top = db.top_scores(GUILD, board, 0, 10)?.into_iter();
            Ok(top
                .map(|line| (line.score.user, line.score.points))
                .collect())
        };
        assert_eq!(score(db, 1, ANN, Standard, 30)?, None);
        assert_eq!(score(db, 2, ANN, Standard, 50)?, Some(30));
        assert_eq!(score(db, 3, ANN, Standard, 40)?, Some(50));
        score(db, 4, BOB, Standard, 50)?;
        score(db, 5, BOB, OwnDeck, 99)?;
        assert_eq!(top(Standard)?, [(ANN, 50), (BOB, 50)]);
        assert_eq!(db.score_rank(GUILD, BOB, Standard, 0)?.unwrap().rank, 1);
        assert_eq!(top(OwnDeck)?, [(BOB, 99)]);
        assert!(db.void_score(GUILD, GameId(2))?);
        assert_eq!(top(Standard)?, [(BOB, 50), (ANN, 40)]);
        reset(db)?;
        assert_eq!(db.value::<u32>("SELECT count(*) FROM scores", [])?, 0);
        Ok(())
    })
    .await;
}

#[tokio::test]
async fn the_daily_deal_is_one_attempt_at_a_servers_own_shuffle_even_after_erasure() {
    with_db(|db| {
        let seed = db.spend_daily_attempt(GUILD, ANN, [1; 32])?.unwrap();
        assert_eq!(db.spend_daily_attempt(GUILD, BOB, [2; 32])?, Some(seed));
        assert_ne!(
            db.spend_daily_attempt(GuildId(2), ANN, [3; 32])?.unwrap(),
            seed
        );
        db.erase(ANN, ALIAS)?;
        reset(db)?;
        assert_eq!(db.spend_daily_attempt(GUILD, ANN, [4; 32])?, None);

        tamper(db, "UPDATE daily_deals SET day = day - 1")?;
        db.forget_old_deals()?;
        assert_eq!(
            db.value::<i64>("SELECT count(*) FROM daily_attempts", [])?,
            0
        );
        assert_ne!(db.spend_daily_attempt(GUILD, ANN, [5; 32])?.unwrap(), seed);
        Ok(())
    })
    .await;
}

#[tokio::test]
async fn an_erased_name_is_in_none_of_the_databases_files() {
    let (store, folder) = on_disk();
    let is_on_disk = || {
        let files = std::fs::read_dir(folder.path()).unwrap();
        let mut contents = files.filter_map(|file| std::fs::read(file.unwrap().path()).ok());
        contents.any(|bytes| String::from_utf8_lossy(&bytes).contains("Annabel"))
    };
    store
        .write(|db| set_name(db, ANN, "Annabel"))
        .await
        .unwrap();
    assert!(is_on_disk());
    store.write(|db| db.erase(ANN, ALIAS)).await.unwrap();
    store.checkpoint().await.unwrap();
    assert!(!is_on_disk());
}
