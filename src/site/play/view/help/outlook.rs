//! Runs the background search for the current problem's outlook.

use lastpeg_models::play::Outlook;
use leptos::prelude::*;

use crate::site::play::view::state::Play;
use crate::site::solver::Solver;

pub fn follow_outlook(play: Play) {
    let show_known = move |problem| {
        play.outlook
            .set(play.store(|store| Outlook::known(problem, store)))
    };
    show_known(play.problem.get_untracked());
    let solver = StoredValue::new_local(None::<Solver>);
    Effect::new(move || {
        let problem = play.problem.get();
        show_known(problem);
        let request = play.store(|store| Outlook::request(problem, store));
        solver.set_value(request.map(|request| {
            // The game needs no solver, so a failure only leaves the readout blank.
            let started = Solver::new(|_| ());
            started.ask(request, move |reply| {
                if let Some(outlook) = play.store(|store| Outlook::learn(problem, &reply, store)) {
                    play.outlook.set(outlook);
                }
                if reply.is_last() {
                    solver.set_value(None);
                }
            });
            started
        }));
    });
}
