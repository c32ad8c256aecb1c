//! The open window, and keeping it in step with the interface.

use super::trace::{now, trace, trace_at};
use super::{Signal, placement};
use crate::frontend::Failure;
use crate::graphics;
use parlour_protocol::{Rect, tr};
use parlour_render::{Painter, Presented, Renderer};
use parlour_shell::{Shell, WindowSize};
use parlour_ui::Cursor;
use std::sync::Arc;
use std::time::Duration;
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{CursorIcon, Fullscreen, Window};

const TITLE: &str = "Parlour";

/// A window's size and its being maximised are told apart, in either order. After this long both are known.
const SETTLING: Duration = Duration::from_millis(400);

/// Animation is drawn no faster than this where nothing else paces it.
const FRAME_TIME: Duration = Duration::from_millis(16);

/// A frame waits this long for a game to answer input. One drawn before the answer would keep the
/// driver busy just when the answer comes.
const ANSWER_TIME: Duration = Duration::from_millis(6);

pub struct Screen {
    pub window: Arc<Window>,
    pub renderer: Renderer,
    pub access: accesskit_winit::Adapter,
    /// The size to open with next time.
    pub size: WindowSize,
    /// When a change of size will have settled.
    settles_at: Option<Duration>,
    last_frame: Duration,
    /// When there was last input that a game may answer, and how many scenes there had been by then.
    pub last_input: (Duration, u64),
    cursor: Cursor,
    caret: Option<Rect>,
}

impl Screen {
    pub fn open(
        event_loop: &ActiveEventLoop,
        proxy: &EventLoopProxy<Signal>,
        shell: &mut Shell,
        ahead: impl FnOnce() -> Option<Painter>,
    ) -> Result<Self, Failure> {
        let (remembered, full_screen) = shell.window();
        let (size, attributes) = placement::place(event_loop, remembered);
        let attributes = attributes
            .with_title(TITLE)
            .with_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)))
            // The screen reader's adapter must be there before the window is shown.
            .with_visible(false);
        // The name by which the desktop finds the icon; X11 and Wayland share the setting.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes, "parlour", "parlour",
        );
        let attributes = super::icon::with_own_icon(attributes);
        let window = event_loop.create_window(attributes).map_err(|error| {
            let text = tr!("stopped-window", cause = error.to_string());
            Failure::new(format!("cannot open a window: {error}"), text)
        })?;
        let window = Arc::new(window);
        let access =
            accesskit_winit::Adapter::with_event_loop_proxy(event_loop, &window, proxy.clone());
        // The first layout is done while the graphics device is still opening.
        fit(&window, shell);
        shell.update(now());
        trace(format_args!("layout"));
        let waking = proxy.clone();
        let mut images = graphics::images(shell, move || drop(waking.send_event(Signal::Redraw)));
        images.preload(&shell.ui().frame(now()));
        let renderer = Renderer::in_window(window.clone(), ahead(), images).map_err(no_graphics)?;
        let gpu = renderer.gpu();
        trace(format_args!("driver {} {}", gpu.interface(), gpu.name()));
        window.set_visible(true);
        // X11's window managers ignore the request while the window is hidden.
        if size.maximized {
            window.set_maximized(true);
        }
        window.request_redraw();
        trace(format_args!("window"));
        Ok(Self {
            window,
            renderer,
            access,
            size,
            settles_at: None,
            last_frame: Duration::ZERO,
            last_input: (Duration::ZERO, 0),
            cursor: Cursor::Default,
            caret: None,
        })
    }

    pub fn resized(&mut self, shell: &mut Shell) {
        fit(&self.window, shell);
        self.settles_at = Some(now() + SETTLING);
        self.window.request_redraw();
    }

    /// Stores the size once it has settled, and until then says when that will be.
    pub fn watch_size(&mut self, shell: &mut Shell) -> Option<Duration> {
        if self.settles_at.is_some_and(|at| at <= now()) && self.measure() {
            shell.remember_window(self.size);
            let size = self.window.inner_size();
            trace(format_args!("remembered {}x{}", size.width, size.height));
        }
        self.settles_at
    }

    /// Takes the window's size, if it has a new one that is worth keeping. Call it while the window still
    /// shows: a hidden one is no longer maximised.
    pub fn measure(&mut self) -> bool {
        let is_news = self.settles_at.take().is_some();
        let window = &self.window;
        if !is_news || window.fullscreen().is_some() || window.is_minimized() == Some(true) {
            return false;
        }
        let size = window.inner_size().to_logical::<u32>(window.scale_factor());
        self.size.maximized = window.is_maximized();
        if !self.size.maximized {
            self.size.width = size.width;
            self.size.height = size.height;
        }
        true
    }

    pub fn draw(&mut self, shell: &mut Shell) -> Result<(), Failure> {
        self.last_frame = now();
        let frame = shell.ui().frame(self.last_frame);
        // Wayland then asks for no frame while the window is hidden, where the driver would wait for ever.
        let announce = || self.window.pre_present_notify();
        match self
            .renderer
            .present(&frame, announce)
            .map_err(no_graphics)?
        {
            Presented::Shown(submitted) => {
                trace_at(submitted, format_args!("submitted {}", shell.ui().scenes()));
                trace(format_args!("frame {}", shell.screen()));
            }
            Presented::Retry => self.window.request_redraw(),
            Presented::Hidden => {}
        }
        graphics::report_failures(&mut self.renderer, shell);
        self.tell_screen_reader(shell);
        Ok(())
    }

    pub fn tell_screen_reader(&mut self, shell: &mut Shell) {
        self.access
            .update_if_active(|| shell.ui().accessibility_tree(TITLE));
    }

    /// Asks for a frame if one is due, and otherwise says when one will be. A frame that answers
    /// input is `urgent`, and does not wait its turn.
    pub fn schedule(&mut self, shell: &mut Shell, urgent: bool) -> Option<Duration> {
        let due = shell.ui().redraw_at()?.max(if urgent {
            Duration::ZERO
        } else {
            self.last_frame + FRAME_TIME
        });
        let (input_at, scenes) = self.last_input;
        let unanswered = shell.is_busy() && shell.ui().scenes() == scenes;
        let due = if unanswered {
            due.max(input_at + ANSWER_TIME)
        } else {
            due
        };
        if due > now() {
            return Some(due);
        }
        self.window.request_redraw();
        None
    }

    /// The input method is on only while a field has focus, or it would swallow a game's keys.
    pub fn follow_focus(&mut self, shell: &mut Shell) {
        let cursor = shell.ui().cursor();
        let caret = shell.ui().caret();
        if caret.is_some() != self.caret.is_some() {
            self.window.set_ime_allowed(caret.is_some());
            trace(format_args!(
                "input-method {}",
                if caret.is_some() { "on" } else { "off" }
            ));
        }
        if let Some(at) = caret.filter(|_| caret != self.caret) {
            self.window.set_ime_cursor_area(
                LogicalPosition::new(at.x, at.y),
                LogicalSize::new(at.w, at.h),
            );
        }
        if cursor != self.cursor {
            self.window.set_cursor(match cursor {
                Cursor::Default => CursorIcon::Default,
                Cursor::Pointer => CursorIcon::Pointer,
                Cursor::Text => CursorIcon::Text,
                Cursor::Grab => CursorIcon::Grab,
                Cursor::Grabbing => CursorIcon::Grabbing,
            });
        }
        self.cursor = cursor;
        self.caret = caret;
    }
}

/// Tells the shell the window's size.
fn fit(window: &Window, shell: &mut Shell) {
    let size = window.inner_size().to_logical::<f32>(window.scale_factor());
    shell.resize(size.width, size.height, window.scale_factor() as f32);
}

fn no_graphics(error: parlour_render::Error) -> Failure {
    let text = match cfg!(target_os = "linux") {
        true => tr!("stopped-graphics-linux"),
        false => tr!("stopped-graphics"),
    };
    Failure::new(error, text)
}
