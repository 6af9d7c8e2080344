//! Feeds the mixer to the sound card. Without one the game plays on in silence.

use crate::sound::{Mixer, SAMPLE_RATE, Soundtrack};
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use sdl2::event::Event;
use sdl2::{AudioSubsystem, Sdl};

/// The frames that the card asks for at once: 23 ms.
const BUFFER: u16 = 1024;

/// The sound card, if there is one.
pub struct Audio {
    subsystem: Option<AudioSubsystem>,
    device: Option<AudioDevice<Mixer>>,
}

impl AudioCallback for Mixer {
    type Channel = f32;

    fn callback(&mut self, samples: &mut [f32]) {
        self.fill(samples);
    }
}

impl Audio {
    pub fn open(sdl: &Sdl) -> Self {
        let subsystem = sdl.audio().ok();
        Self { device: subsystem.as_ref().and_then(open_device), subsystem }
    }

    /// Moves to the system's default device when one is unplugged, or the first is plugged in.
    pub fn notice(&mut self, event: &Event) {
        let reopen = match event {
            Event::AudioDeviceRemoved { iscapture: false, .. } => true,
            Event::AudioDeviceAdded { iscapture: false, .. } => self.device.is_none(),
            _ => false,
        };
        if reopen {
            self.device = None;
            self.device = self.subsystem.as_ref().and_then(open_device);
        }
    }

    pub fn play(&mut self, soundtrack: Soundtrack) {
        if let Some(device) = &mut self.device {
            device.lock().play(soundtrack);
        }
    }
}

fn open_device(subsystem: &AudioSubsystem) -> Option<AudioDevice<Mixer>> {
    let freq = Some(SAMPLE_RATE as i32);
    let wanted = AudioSpecDesired { freq, channels: Some(2), samples: Some(BUFFER) };
    let device = subsystem.open_playback(None, &wanted, |_| Mixer::default()).ok()?;
    device.resume();
    Some(device)
}
