//! The thread that owns the sound device.
//!
//! It is never joined: closing a device hangs if the sound server has died.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use maudio::MaResult;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::Device;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use crate::sound::Cue;
use crate::sound::synth::{self, Mixer};
use crate::sound::tune::Tune;

/// How often the thread looks whether the sounds have ended. It is also long enough for the last
/// of them to leave the device's buffer.
const LINGER: Duration = Duration::from_millis(150);

pub fn start() -> Sender<Cue> {
    let (sender, cues) = mpsc::channel();
    // With no device the thread ends, and cues are dropped from then on.
    thread::spawn(move || serve(&cues));
    sender
}

fn serve(cues: &Receiver<Cue>) -> MaResult<()> {
    let mixer = Arc::new(Mutex::new(Mixer::default()));
    let mut device = with_stderr_shut(|| open(mixer.clone()))?;
    let mut rendered: HashMap<Cue, Option<Arc<[f32]>>> = HashMap::new();
    let mut take = |cue| {
        let render = || Tune::of(cue).map(|tune| synth::render(&tune).into());
        match rendered.entry(cue).or_insert_with(render) {
            Some(samples) => lock(&mixer).start(cue, samples.clone()),
            None => lock(&mixer).stop(),
        }
    };
    // Between sounds the device is stopped and this thread sleeps, so nothing wakes the machine.
    for first in cues {
        take(first);
        if lock(&mixer).is_silent() {
            continue;
        }
        device.device_start()?;
        loop {
            let was_silent = lock(&mixer).is_silent();
            match cues.recv_timeout(LINGER) {
                Ok(cue) => take(cue),
                Err(RecvTimeoutError::Timeout) if !was_silent => {}
                Err(_) => break,
            }
        }
        device.device_stop()?;
    }
    Ok(())
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

fn open(mixer: Arc<Mutex<Mixer>>) -> MaResult<Device<f32>> {
    // Unless they are named, miniaudio falls back on a null device that plays to nobody.
    let backends = [Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio, Backend::Alsa];
    let context = ContextBuilder::new().preferred_backends(backends).build()?;
    DeviceBuilder::playback()
        .f32()
        .context(&context)
        .playback_channels(1)
        .sample_rate(SampleRate::Sr44100)
        .with_callback(move |_, out| lock(&mixer).fill(out))
}

/// ALSA reports a missing sound card on stderr, over the game.
#[cfg(unix)]
fn with_stderr_shut<T>(act: impl FnOnce() -> T) -> T {
    use rustix::stdio::{dup2_stderr, stderr};
    let (Ok(saved), Ok(null)) = (rustix::io::dup(stderr()), std::fs::File::create("/dev/null"))
    else {
        return act();
    };
    let _ = dup2_stderr(null);
    let result = act();
    let _ = dup2_stderr(saved);
    result
}

#[cfg(not(unix))]
fn with_stderr_shut<T>(act: impl FnOnce() -> T) -> T {
    act()
}
