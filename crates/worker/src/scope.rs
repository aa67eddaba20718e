//! Connects a [`JobQueue`] to the browser's worker scope.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};

use super::{JobQueue, ToPage, wire};

struct Service {
    scope: DedicatedWorkerGlobalScope,
    queue: RefCell<JobQueue>,
    /// The worker posts to this port to schedule its next time slice. That lets the page's messages in
    /// between slices, and avoids a timer's minimum delay of 4 ms.
    alarm: MessagePort,
    alarm_is_set: Cell<bool>,
}

/// Installs the message handlers, which serve the page until it terminates the worker.
pub fn serve() -> Result<(), JsValue> {
    let channel = MessageChannel::new()?;
    let service = Rc::new(Service {
        scope: js_sys::global().unchecked_into(),
        queue: RefCell::default(),
        alarm: channel.port1(),
        alarm_is_set: Cell::new(false),
    });
    let listener = |handle: fn(&Service, MessageEvent)| {
        let service = service.clone();
        let closure = Closure::<dyn Fn(MessageEvent)>::new(move |event| handle(&service, event));
        closure.into_js_value().unchecked_into::<js_sys::Function>()
    };
    service
        .scope
        .set_onmessage(Some(&listener(Service::on_message)));
    channel
        .port2()
        .set_onmessage(Some(&listener(Service::wake)));
    service.say(&ToPage::Ready);
    Ok(())
}

impl Service {
    fn on_message(&self, event: MessageEvent) {
        let message = wire::decode(&event).expect("the page is of the same release");
        self.queue.borrow_mut().receive(message);
        self.set_alarm();
    }

    fn wake(&self, _: MessageEvent) {
        self.alarm_is_set.set(false);
        if let Some(news) = self.queue.borrow_mut().work() {
            self.say(&news);
        }
        self.set_alarm();
    }

    fn set_alarm(&self) {
        if !self.queue.borrow().is_idle() && !self.alarm_is_set.replace(true) {
            self.alarm.post_message(&JsValue::NULL).unwrap_throw();
        }
    }

    fn say(&self, message: &ToPage) {
        self.scope
            .post_message(&wire::encode(message))
            .unwrap_throw();
    }
}
