//! Console control events, which are to Windows what signals are to Unix.

use std::future::poll_fn;
use std::task::Poll;
use std::{io, thread};

use tokio::runtime;
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

/// Calls `quit` on Ctrl-Break, when the window closes, and when another program sends Ctrl-C.
///
/// Windows ends the process once a handler of the closing returns. tokio's handler never returns,
/// which leaves the game the five seconds that Windows allows, to save and exit.
pub fn catch(quit: impl Fn() + Send + 'static) -> io::Result<()> {
    let runtime = runtime::Builder::new_current_thread().build()?;
    let _context = runtime.enter();
    let (mut breaks, mut closes, mut interrupts) = (ctrl_break()?, ctrl_close()?, ctrl_c()?);
    // It never ends, so that a second event cannot cut the saving short.
    let listener = poll_fn(move |cx| {
        while breaks.poll_recv(cx).is_ready()
            || closes.poll_recv(cx).is_ready()
            || interrupts.poll_recv(cx).is_ready()
        {
            quit();
        }
        Poll::<()>::Pending
    });
    thread::spawn(move || runtime.block_on(listener));
    Ok(())
}
