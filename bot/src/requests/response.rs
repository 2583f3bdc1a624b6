//! The reply to a request, and the receipt that says it arrived.

use crate::delivery::Receipt;
use crate::message::{Private, Public, Reply};
use crate::model::Refusal;
use crate::render;

pub(crate) struct Response {
    pub reply: Reply,
    pub receipt: Receipt,
}

impl From<Reply> for Response {
    fn from(reply: Reply) -> Self {
        let receipt = Receipt::default();
        Self { reply, receipt }
    }
}

impl From<Private> for Response {
    fn from(message: Private) -> Self {
        Reply::Private(message).into()
    }
}

impl From<Public> for Response {
    fn from(message: Public) -> Self {
        Reply::Public(message).into()
    }
}

impl From<Refusal> for Response {
    fn from(refusal: Refusal) -> Self {
        render::refusal(refusal).into()
    }
}
