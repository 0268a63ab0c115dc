//! Draws attachments off the async threads: a few at a time, the most urgent first.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::{Failure, Priority};
use crate::message::File;
use crate::metrics::Metrics;
use crate::thread_pool::{ThreadPool, Urgency, cores};

/// With this many jobs waiting for each thread, a lane sheds what it may.
const BACKLOG_PER_THREAD: usize = 16;
/// With this many waiting for each thread, work that can wait is not begun.
const COMFORT_PER_THREAD: usize = 4;
const SHED_PAUSE: Duration = Duration::from_millis(500);

/// A file with its bytes.
#[derive(Clone, Debug)]
pub(super) struct Upload {
    pub name: String,
    pub bytes: Bytes,
}

pub(super) struct Studio {
    /// The only lane that does not give way to other threads.
    answers: Arc<Lane>,
    /// For live messages.
    updates: Arc<Lane>,
    /// An animation costs many stills, so it gets a lane where it cannot hold one up.
    animations: Arc<Lane>,
}

impl Studio {
    pub fn new(metrics: &Metrics) -> Self {
        Self::with_threads(cores(), metrics)
    }

    fn with_threads(threads: usize, metrics: &Metrics) -> Self {
        Self {
            answers: Lane::new(threads, Work::Answers, metrics),
            updates: Lane::new(threads, Work::Updates, metrics),
            animations: Lane::new(1, Work::Animations, metrics),
        }
    }

    pub fn room(&self) -> usize {
        let backlogs = [&self.answers, &self.updates].map(|lane| lane.queue.lock().backlog());
        (self.updates.threads * COMFORT_PER_THREAD).saturating_sub(backlogs.iter().sum())
    }

    /// Joins the queue at once. Dropping the future withdraws a job that has not begun.
    pub fn draw(&self, files: &[File], priority: Priority) -> impl Future<Output = Drawn> + use<> {
        let animated = files.iter().any(|file| file.name.ends_with(".gif"));
        let lane = match priority {
            _ if animated => &self.animations,
            Priority::Click => &self.answers,
            Priority::Background | Priority::Sheddable => &self.updates,
        };
        let (done, drawn) = oneshot::channel();
        if files.is_empty() {
            let _ = done.send(Ok(Vec::new()));
        } else {
            let files = files.to_vec();
            lane.submit(DrawingJob { files, done }, priority);
        }
        async {
            let shed = Failure::Busy {
                retry_after: SHED_PAUSE,
            };
            drawn.await.unwrap_or(Err(shed))
        }
    }
}

type Drawn = Result<Vec<Upload>, Failure>;

struct DrawingJob {
    files: Vec<File>,
    done: oneshot::Sender<Drawn>,
}

#[derive(Clone, Copy, PartialEq)]
enum Work {
    Answers,
    Updates,
    Animations,
}

struct Lane {
    threads: usize,
    work: Work,
    pool: ThreadPool,
    queue: Mutex<DrawingQueue>,
    metrics: Metrics,
}

#[derive(Default)]
struct DrawingQueue {
    by_priority: [VecDeque<DrawingJob>; 3],
    working: usize,
}

impl DrawingQueue {
    fn backlog(&self) -> usize {
        self.by_priority.iter().map(VecDeque::len).sum()
    }
}

impl Lane {
    fn new(threads: usize, work: Work, metrics: &Metrics) -> Arc<Self> {
        let urgency = match work {
            Work::Answers => Urgency::Usual,
            Work::Updates | Work::Animations => Urgency::GivesWay,
        };
        Arc::new(Self {
            threads,
            work,
            pool: ThreadPool::new(threads, urgency),
            queue: Mutex::default(),
            metrics: metrics.clone(),
        })
    }

    /// A job is shed by dropping it.
    fn submit(self: &Arc<Self>, job: DrawingJob, priority: Priority) {
        let mut queue = self.queue.lock();
        let may_shed = self.work == Work::Animations || priority == Priority::Sheddable;
        if may_shed && queue.backlog() >= self.threads * BACKLOG_PER_THREAD {
            return;
        }
        queue.by_priority[priority as usize].push_back(job);
        if queue.working < self.threads {
            queue.working += 1;
            let lane = Arc::clone(self);
            self.pool.spawn(move || lane.drain());
        }
    }

    fn drain(&self) {
        while let Some(DrawingJob { files, done }) = self.next_or_retire() {
            if !done.is_closed() {
                let _ = done.send(files.iter().map(|file| self.render(file)).collect());
            }
        }
    }

    fn next_or_retire(&self) -> Option<DrawingJob> {
        let mut queue = self.queue.lock();
        let job = queue.by_priority.iter_mut().find_map(VecDeque::pop_front);
        if job.is_none() {
            queue.working -= 1;
        }
        job
    }

    fn render(&self, file: &File) -> Result<Upload, Failure> {
        let name = file.name.clone();
        let started = Instant::now();
        let bytes = catch_unwind(AssertUnwindSafe(|| file.bytes()))
            .map_err(|_| Failure::BadRequest(format!("drawing {name} panicked")))?;
        self.metrics.record_render(started.elapsed());
        Ok(Upload { name, bytes })
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use futures_util::future::join_all;

    use super::Priority::*;
    use super::*;

    fn studio() -> Studio {
        Studio::with_threads(1, &Metrics::default())
    }

    fn board() -> [File; 1] {
        [File::new("board.png", "", Bytes::new)]
    }

    /// Keeps a thread drawing `name` until the result is dropped.
    async fn occupy(studio: &Studio, name: &str) -> mpsc::Sender<()> {
        let (release, released) = mpsc::channel();
        let released = Mutex::new(released);
        let (begin, mut begun) = tokio::sync::mpsc::unbounded_channel();
        let file = File::new(name, "", move || {
            begin.send(()).unwrap();
            released.lock().recv().unwrap_err();
            Bytes::new()
        });
        tokio::spawn(studio.draw(&[file], Background));
        begun.recv().await;
        release
    }

    #[tokio::test]
    async fn clicks_wait_for_no_update_and_spectators_come_last() {
        let studio = studio();
        let busy = occupy(&studio, "first.png").await;
        let (note, order) = mpsc::channel();
        let [spectator, update, click] = [Sheddable, Background, Click].map(|priority| {
            let note = note.clone();
            let file = File::new("board.png", "", move || {
                note.send(priority).unwrap();
                Bytes::new()
            });
            studio.draw(&[file], priority)
        });
        click.await.unwrap();
        drop(busy);
        join_all([spectator, update]).await;
        let order: Vec<_> = order.try_iter().collect();
        assert_eq!(order, [Click, Background, Sheddable]);
    }

    #[tokio::test]
    async fn past_capacity_only_spectators_are_shed_and_then_they_recover() {
        let studio = studio();
        let busy = occupy(&studio, "first.png").await;
        let backlog: Vec<_> = (0..BACKLOG_PER_THREAD + 1)
            .map(|_| studio.draw(&board(), Background))
            .collect();
        assert_eq!(studio.room(), 0);
        let shed = studio.draw(&board(), Sheddable).await;
        assert!(matches!(shed, Err(Failure::Busy { .. })));
        drop(busy);
        assert!(join_all(backlog).await.iter().all(Result::is_ok));
        assert_eq!(studio.room(), COMFORT_PER_THREAD);
        assert!(studio.draw(&board(), Sheddable).await.is_ok());
    }

    #[tokio::test]
    async fn an_animation_does_not_hold_up_a_board() {
        let studio = studio();
        let _busy = occupy(&studio, "replay.gif").await;
        assert!(studio.draw(&board(), Sheddable).await.is_ok());
    }

    #[tokio::test]
    async fn a_panic_fails_one_picture_and_no_other() {
        let studio = studio();
        let broken = [File::new("broken.png", "", || panic!("on purpose"))];
        let failure = studio.draw(&broken, Click).await.unwrap_err();
        assert!(failure.blames_the_message());
        assert!(studio.draw(&board(), Click).await.is_ok());
    }
}
