//! The open window, and keeping it in step with the interface.

use super::Signal;
use super::trace::{now, trace, trace_at};
use crate::graphics;
use parlour_protocol::Rect;
use parlour_render::{Painter, Presented, Renderer};
use parlour_shell::{Shell, WindowSize};
use parlour_ui::Cursor;
use std::sync::Arc;
use std::time::Duration;
use winit::dpi::{LogicalPosition, LogicalSize};
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::{CursorIcon, Fullscreen, Window};

const TITLE: &str = "Parlour";
const FIRST_SIZE: WindowSize = WindowSize {
    width: 1280,
    height: 800,
    maximized: false,
};
const SMALLEST: LogicalSize<u32> = LogicalSize::new(640, 480);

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
        gpu: impl FnOnce() -> Result<Painter, String>,
    ) -> Result<Self, String> {
        let (size, full_screen) = shell.window();
        let size = size.unwrap_or(FIRST_SIZE);
        let monitor = event_loop
            .primary_monitor()
            .map(|monitor| monitor.size().to_logical::<u32>(monitor.scale_factor()));
        let most = monitor
            .filter(|monitor| monitor.width > 0)
            .unwrap_or(LogicalSize::new(u32::MAX, u32::MAX));
        let attributes = Window::default_attributes()
            .with_title(TITLE)
            .with_inner_size(LogicalSize::new(
                size.width.min(most.width),
                size.height.min(most.height),
            ))
            .with_min_inner_size(SMALLEST)
            .with_maximized(size.maximized)
            .with_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)))
            // The screen reader's adapter must be there before the window is shown.
            .with_visible(false);
        // The name by which the desktop finds the icon; X11 and Wayland share the setting.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes, "parlour", "parlour",
        );
        let window = Arc::new(
            event_loop
                .create_window(attributes)
                .map_err(|error| format!("cannot open a window: {error}"))?,
        );
        let access =
            accesskit_winit::Adapter::with_event_loop_proxy(event_loop, &window, proxy.clone());
        // The first layout is done while the graphics device is still opening.
        fit(&window, shell);
        shell.update(now());
        trace(format_args!("layout"));
        let waking = proxy.clone();
        let mut images = graphics::images(shell, move || drop(waking.send_event(Signal::Redraw)));
        images.preload(&shell.ui().frame(now()));
        let mut renderer = Renderer::new(gpu()?, images);
        renderer
            .attach(window.clone())
            .map_err(|error| error.to_string())?;
        window.set_visible(true);
        window.request_redraw();
        trace(format_args!("window"));
        Ok(Self {
            window,
            renderer,
            access,
            size,
            last_frame: Duration::ZERO,
            last_input: (Duration::ZERO, 0),
            cursor: Cursor::Default,
            caret: None,
        })
    }

    pub fn resized(&mut self, shell: &mut Shell) {
        let size = fit(&self.window, shell);
        if self.window.fullscreen().is_none() {
            self.size.maximized = self.window.is_maximized();
            if !self.size.maximized
                && size.width >= SMALLEST.width
                && size.height >= SMALLEST.height
            {
                self.size.width = size.width;
                self.size.height = size.height;
            }
        }
        self.window.request_redraw();
    }

    pub fn draw(&mut self, shell: &mut Shell) -> Result<(), String> {
        self.last_frame = now();
        let frame = shell.ui().frame(self.last_frame);
        match self
            .renderer
            .present(&frame)
            .map_err(|error| error.to_string())?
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
fn fit(window: &Window, shell: &mut Shell) -> LogicalSize<u32> {
    let size = window.inner_size().to_logical::<f32>(window.scale_factor());
    shell.resize(size.width, size.height, window.scale_factor() as f32);
    size.cast()
}
