//! Raises every message code, holds it against docs/messages.md, and follows each remedy that has a
//! value to see that it helps. A new code needs a case in one of these files and a row in the manual.

#[allow(unsafe_code)]
mod boundary;
mod calls;
mod case;
mod checks;
mod files;
mod games;
mod giving_up;
mod kinds;
mod lists;
mod making;
mod manual;
mod options;
#[cfg(feature = "pdf")]
mod pages;
#[cfg(feature = "xlsx")]
mod workbooks;
