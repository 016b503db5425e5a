//! Ends the command on Ctrl-C as it would end anyway, but without leaving a half-written file.

#[cfg(unix)]
pub fn remove_drafts_on_exit() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;
    use wordgames::for_the_command::abandon_drafts;

    let fatal = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    // Without the thread, the signals end the command at once.
    let (ready, wait) = std::sync::mpsc::channel::<()>();
    let _ = std::thread::Builder::new().spawn(move || {
        let Ok(mut signals) = Signals::new(fatal) else { return };
        drop(ready);
        for signal in &mut signals {
            abandon_drafts(|| drop(emulate_default_handler(signal)));
        }
    });
    let _ = wait.recv();
}

/// Ends the command as Ctrl-C does. The line editor takes that key for itself.
pub fn interrupt() {
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
}

/// Runs `make`, and then handles SIGINT as before. The line editor sets a handler of its own, which
/// loses the signal unless it comes while a key is awaited.
#[cfg(unix)]
#[allow(unsafe_code)]
pub fn keeping_sigint<T>(make: impl FnOnce() -> T) -> T {
    let before = action_for(libc::SIGINT);
    let made = make();
    // SAFETY: the action is one that was in force.
    unsafe { libc::sigaction(libc::SIGINT, &before, std::ptr::null_mut()) };
    made
}

#[cfg(not(unix))]
pub fn keeping_sigint<T>(make: impl FnOnce() -> T) -> T {
    make()
}

/// A signal that is ignored, as under `nohup`, stays so.
#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    action_for(signal).sa_sigaction == libc::SIG_IGN
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn action_for(signal: libc::c_int) -> libc::sigaction {
    // SAFETY: zeros are a valid sigaction, and with no new action the call only reads the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
pub fn remove_drafts_on_exit() {
    const SIGBREAK: libc::c_int = 21;
    /// The status of a program that Ctrl-C has ended.
    const INTERRUPTED: u32 = 0xC000_013A;

    // Windows calls this on a new thread, so it may take locks as any other code does.
    extern "C" fn end(_: libc::c_int) {
        wordgames::for_the_command::abandon_drafts(|| std::process::exit(INTERRUPTED as i32));
    }
    for signal in [libc::SIGINT, SIGBREAK] {
        // SAFETY: `end` has the type that the C library expects.
        unsafe { libc::signal(signal, end as *const () as libc::sighandler_t) };
    }
}

#[cfg(not(any(unix, windows)))]
pub fn remove_drafts_on_exit() {}
