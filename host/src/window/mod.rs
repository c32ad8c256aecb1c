//! The front end with a window. It sleeps until there is input, a reply, a timer or a frame to draw.

mod desktop;
mod input;
mod keys;
mod paste;
mod screen;
mod trace;

use crate::authoring::dev::Workshop;
use crate::cli::{Installation, Outcome};
use crate::frontend::{self, Desktop};
use desktop::Clipboard;
use parlour_platform::termination;
use parlour_play::Pace;
use parlour_render::Painter;
use parlour_shell::{Browse, Config, EventSender, Opening, Shell, ShellEvent};
use parlour_ui::{Clipboard as _, Input};
use screen::Screen;
use std::process::ExitCode;
use std::sync::{Arc, OnceLock};
use std::thread::JoinHandle;
use std::time::Instant;
use trace::{now, trace};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Fullscreen, WindowId};

/// What other threads tell the event loop.
pub enum Signal {
    /// The shell has something to take in.
    Wake,
    /// A picture has loaded.
    Redraw,
    /// A screen reader wants something.
    Access(accesskit_winit::Event),
}

impl From<accesskit_winit::Event> for Signal {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Access(event)
    }
}

/// Opens the window, and runs until it is closed. It plays the game of a `workshop`, if there is one.
pub fn run(opening: Opening, workshop: Option<Workshop>) -> Outcome {
    trace(format_args!("start"));
    // The slowest part of starting, and it needs nothing else.
    let gpu = std::thread::spawn(|| {
        let gpu = crate::graphics::open_device().map_err(|error| error.to_string());
        trace(format_args!("device"));
        gpu
    });
    let mut device = DeviceThread(Some(gpu));
    let proxy = Arc::new(OnceLock::<EventLoopProxy<Signal>>::new());
    let waking = proxy.clone();
    let waker = Arc::new(move || drop(waking.get().map(|proxy| proxy.send_event(Signal::Wake))));
    let config = Config {
        pace: Pace::Real,
        adopted: workshop.as_ref().map(|workshop| workshop.plugin().clone()),
        ..Installation::find()?.config(waker)
    };
    let clipboard = Clipboard::default();
    let mut shell = frontend::start(config, opening, |shell| {
        shell.ui().set_clipboard(Box::new(clipboard.clone()));
        shell.set_clipboard_reader(Arc::new(paste::read));
        let sender = shell.sender();
        parlour_platform::ask_prefers_dark(move |dark| {
            sender.send(ShellEvent::SystemDark(dark));
        });
        if let Some(workshop) = workshop {
            workshop.serve(shell.sender());
        }
    })?;
    trace(format_args!("shell"));

    let event_loop = EventLoop::with_user_event().build().map_err(|error| {
        frontend::finish(&mut shell, now());
        no_display(error)
    })?;
    let proxy = proxy.get_or_init(|| event_loop.create_proxy()).clone();
    let input = input::Translator::default();
    let mut front = Front {
        shell,
        proxy,
        gpu: device.0.take(),
        screen: None,
        input,
        clipboard,
        urgent: false,
        failure: None,
    };
    let ran = event_loop.run_app(&mut front);
    front.finish();
    ran.map_err(|error| format!("the window was lost: {error}"))?;
    front.failure.map_or(Ok(ExitCode::SUCCESS), Err)
}

/// The thread that opens the graphics device. An early refusal waits for it: ending the process
/// while a driver is loading runs the driver's exit handlers under it.
struct DeviceThread(Option<JoinHandle<Result<Painter, String>>>);

impl Drop for DeviceThread {
    fn drop(&mut self) {
        let _ = self.0.take().map(JoinHandle::join);
    }
}

fn no_display(error: winit::error::EventLoopError) -> String {
    // The error starts with the place in winit's source that raised it.
    let error = error.to_string();
    let cause = error
        .split_once(".rs:")
        .and_then(|(_, rest)| rest.split_once(": "))
        .map_or(&*error, |(_, cause)| cause);
    format!(
        "there is no display to open a window on ({}). Start Parlour from a desktop session, or use `parlour drive`, which needs none.",
        cause.trim_end_matches('.')
    )
}

struct Front {
    shell: Shell,
    proxy: EventLoopProxy<Signal>,
    gpu: Option<JoinHandle<Result<Painter, String>>>,
    screen: Option<Screen>,
    input: input::Translator,
    clipboard: Clipboard,
    /// Whether there has been input or a reply since the loop last slept.
    urgent: bool,
    failure: Option<String>,
}

impl Front {
    /// A second call finds nothing left to do.
    fn finish(&mut self) {
        if let Some(screen) = &self.screen {
            self.shell.remember_window(screen.size);
        }
        frontend::finish(&mut self.shell, now());
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, cause: String) {
        self.failure = Some(cause);
        event_loop.exit();
    }
}

impl ApplicationHandler<Signal> for Front {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(gpu) = self.gpu.take() else { return };
        let gpu = || {
            gpu.join()
                .unwrap_or(Err("the graphics driver failed as it started".into()))
        };
        match Screen::open(event_loop, &self.proxy, &mut self.shell, gpu) {
            Ok(screen) => self.screen = Some(screen),
            Err(cause) => self.fail(event_loop, cause),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else {
            return;
        };
        screen.access.process_event(&screen.window, &event);
        match event {
            WindowEvent::CloseRequested => self.shell.quit(),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                screen.resized(&mut self.shell)
            }
            WindowEvent::Occluded(false) => screen.window.request_redraw(),
            WindowEvent::ThemeChanged(theme) => {
                self.shell
                    .sender()
                    .send(ShellEvent::SystemDark(theme == winit::window::Theme::Dark));
            }
            WindowEvent::DroppedFile(path) => self.shell.dropped(path),
            WindowEvent::RedrawRequested => {
                self.shell.update(now());
                if let Err(cause) = screen.draw(&mut self.shell) {
                    self.fail(event_loop, cause);
                }
            }
            event => {
                for input in self.input.inputs(&event, screen.window.scale_factor()) {
                    if matches!(
                        input,
                        Input::KeyDown { repeat: false, .. } | Input::Press(_) | Input::Release(_)
                    ) {
                        trace(format_args!("input {}", self.shell.ui().scenes()));
                        screen.last_input = (now(), self.shell.ui().scenes());
                    }
                    self.urgent |= !matches!(input, Input::PointerMove(_));
                    self.shell.input(input, now());
                    self.shell.update(now());
                }
            }
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, signal: Signal) {
        let Some(screen) = &mut self.screen else {
            return;
        };
        match signal {
            Signal::Wake => self.urgent = true,
            Signal::Redraw => screen.window.request_redraw(),
            Signal::Access(event) => match event.window_event {
                accesskit_winit::WindowEvent::InitialTreeRequested => {
                    screen.tell_screen_reader(&mut self.shell)
                }
                accesskit_winit::WindowEvent::ActionRequested(request) => {
                    let events = self.shell.ui().accessibility_action(&request, now());
                    self.shell.events(events, now());
                }
                accesskit_winit::WindowEvent::AccessibilityDeactivated => {}
            },
        }
    }

    /// On macOS, Quit and a log-out end the process after this, and the event loop never returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.finish();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let Some(screen) = &mut self.screen else {
            return;
        };
        let mut desktop = RealDesktop {
            event_loop,
            screen,
            clipboard: &mut self.clipboard,
            sender: self.shell.sender(),
        };
        if let Err(cause) = frontend::turn(&mut self.shell, now(), &mut desktop) {
            return self.fail(event_loop, cause);
        }
        screen.follow_focus(&mut self.shell);
        let next_frame = screen.schedule(&mut self.shell, std::mem::take(&mut self.urgent));
        let next = [next_frame, self.shell.deadline()]
            .into_iter()
            .flatten()
            .min();
        let at = next.and_then(|next| Instant::now().checked_add(next.saturating_sub(now())));
        event_loop.set_control_flow(at.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }
}

struct RealDesktop<'a> {
    event_loop: &'a ActiveEventLoop,
    screen: &'a mut Screen,
    clipboard: &'a mut Clipboard,
    sender: EventSender,
}

impl Desktop for RealDesktop<'_> {
    fn quit(&mut self) {
        // The last write may have to wait for a locked database. But at a log-out the display may
        // have gone, and winit would panic.
        if !termination::is_requested() {
            self.screen.window.set_visible(false);
        }
        self.event_loop.exit();
    }

    fn reload_pictures(&mut self) {
        self.screen.renderer.forget_images();
        self.screen.window.request_redraw();
    }

    fn set_full_screen(&mut self, on: bool) {
        self.screen
            .window
            .set_fullscreen(on.then_some(Fullscreen::Borderless(None)));
    }

    fn browse(&mut self, request: Browse) {
        desktop::browse(request, &self.screen.window, self.sender.clone());
    }

    fn copy(&mut self, text: &str) {
        self.clipboard.set(text);
    }
}
