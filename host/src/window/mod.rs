//! The front end with a window. It sleeps until there is input, a reply, a timer or a frame to draw.

mod alarm;
mod chooser;
mod clipboard;
mod icon;
mod input;
mod keys;
mod paste;
mod placement;
mod screen;
mod trace;
#[cfg(target_os = "linux")]
mod wayland;

use crate::authoring::dev::Workshop;
use crate::cli::{Installation, Outcome};
use crate::frontend::{self, Desktop, Failure};
use clipboard::Clipboard;
use parlour_platform::termination;
use parlour_play::Pace;
use parlour_protocol::tr;
use parlour_render::Painter;
use parlour_shell::{Browse, Config, EventSender, FirstScreen, Opening, Shell, ShellEvent};
use parlour_ui::{Clipboard as _, Contact, Input};
use screen::Screen;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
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
    let may_be_clicked = workshop.is_none()
        && matches!(opening.screen, FirstScreen::Launcher | FirstScreen::File(_));
    match catch_unwind(AssertUnwindSafe(|| show(opening, workshop))) {
        Ok(Ok(())) => Ok(ExitCode::SUCCESS),
        Ok(Err(failure)) => {
            alarm::raise(&failure, may_be_clicked);
            Err(failure.line)
        }
        // As winit does when one of the system's libraries is missing.
        Err(panic) => {
            let log = parlour_platform::Folders::from_env().log("parlour");
            let log = log.display().to_string();
            let line = format!("an unexpected fault is described in {log}");
            alarm::raise(
                &Failure::new(line, tr!("stopped-fault", log = log)),
                may_be_clicked,
            );
            resume_unwind(panic)
        }
    }
}

fn show(opening: Opening, workshop: Option<Workshop>) -> Result<(), Failure> {
    trace(format_args!("start"));
    // The slowest part of starting, and it needs nothing else. If it fails, the window looks further.
    let gpu = std::thread::spawn(|| {
        let gpu = crate::graphics::open_device().ok();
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
        Failure::from(no_display(error))
    })?;
    #[cfg(target_os = "linux")]
    if let Some(wayland) = wayland::Clipboard::connect(event_loop.owned_display_handle()) {
        clipboard.use_wayland(wayland);
        // Without `wl-paste`, files and pictures may still come by way of Xwayland.
        shell.set_clipboard_reader(Arc::new(|| {
            wayland::read_pasted().unwrap_or_else(paste::read)
        }));
        shell.refuse_drops();
    }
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
        is_window_gone: false,
        failure: None,
    };
    let ran = catch_unwind(AssertUnwindSafe(|| event_loop.run_app(&mut front)));
    // winit panics once the display has gone, and would again as the window is dropped.
    let ran = ran.unwrap_or_else(|panic| {
        std::mem::forget(front.screen.take());
        front.finish();
        resume_unwind(panic)
    });
    front.finish();
    ran.map_err(|error| format!("the window was lost: {error}"))?;
    front.failure.map_or(Ok(()), Err)
}

/// The thread that opens the graphics device. An early refusal waits for it: ending the process
/// while a driver is loading runs the driver's exit handlers under it.
struct DeviceThread(Option<JoinHandle<Option<Painter>>>);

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
    gpu: Option<JoinHandle<Option<Painter>>>,
    screen: Option<Screen>,
    input: input::Translator,
    clipboard: Clipboard,
    /// Whether there has been input or a reply since the loop last slept.
    urgent: bool,
    /// Whether the window has been hidden for good, or destroyed.
    is_window_gone: bool,
    failure: Option<Failure>,
}

impl Front {
    /// A second call finds nothing left to do.
    fn finish(&mut self) {
        // At a log-out the display may have gone, and winit would panic.
        if let Some(screen) = &mut self.screen
            && !termination::is_requested()
            && !std::mem::replace(&mut self.is_window_gone, true)
        {
            screen.measure();
            // The last write may have to wait for a locked database.
            screen.window.set_visible(false);
        }
        if let Some(screen) = &self.screen {
            self.shell.remember_window(screen.size);
        }
        frontend::finish(&mut self.shell, now());
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, cause: Failure) {
        self.failure = Some(cause);
        event_loop.exit();
    }
}

impl ApplicationHandler<Signal> for Front {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(gpu) = self.gpu.take() else { return };
        let gpu = || gpu.join().ok().flatten();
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
            WindowEvent::Destroyed => {
                self.is_window_gone = true;
                event_loop.exit();
            }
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
                let is_key = matches!(event, WindowEvent::KeyboardInput { .. });
                let steers = is_key && self.shell.steers();
                for input in self
                    .input
                    .inputs(&event, screen.window.scale_factor(), steers)
                {
                    if matches!(
                        input,
                        Input::KeyDown { repeat: false, .. }
                            | Input::Press(_)
                            | Input::Release(_)
                            | Input::Touch {
                                contact: Contact::Down | Contact::Up,
                                ..
                            }
                    ) {
                        trace(format_args!("input {}", self.shell.ui().scenes()));
                        screen.last_input = (now(), self.shell.ui().scenes());
                    }
                    self.urgent |= !matches!(
                        input,
                        Input::PointerMove(_)
                            | Input::Touch {
                                contact: Contact::Move,
                                ..
                            }
                    );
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
            return self.fail(event_loop, cause.into());
        }
        if event_loop.exiting() {
            return;
        }
        let settles_at = screen.watch_size(&mut self.shell);
        screen.follow_focus(&mut self.shell);
        let next_frame = screen.schedule(&mut self.shell, std::mem::take(&mut self.urgent));
        let next = [next_frame, settles_at, self.shell.deadline()]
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

    fn browse(&mut self, request: &Browse) -> bool {
        chooser::browse(request.clone(), &self.screen.window, self.sender.clone());
        true
    }

    fn copy(&mut self, text: &str) {
        self.clipboard.set(text);
    }
}
