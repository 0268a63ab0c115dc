//! What a failure to send means for a job, and for its channel.

use std::time::Duration;

use crate::arena::CutOff;
use crate::discord::Failure;

/// How an attempt at a job ended, short of an error.
pub enum JobOutcome {
    Done,
    /// Discord is busy for at least this long.
    Later(Duration),
}

/// Whether to try again. The nonce keeps the next attempt from posting twice.
pub fn later(failure: &Failure) -> Option<JobOutcome> {
    match *failure {
        Failure::Busy { retry_after } => Some(JobOutcome::Later(retry_after)),
        Failure::BadToken => Some(JobOutcome::Later(Duration::ZERO)),
        _ => None,
    }
}

/// Whether a failure means that nothing more should be sent to the channel.
pub fn cut_off(failure: &Failure) -> Option<CutOff> {
    match failure {
        Failure::Forbidden => Some(CutOff::Forbidden),
        Failure::DmClosed => Some(CutOff::DmClosed),
        Failure::ChannelGone => Some(CutOff::ChannelGone),
        _ => None,
    }
}
