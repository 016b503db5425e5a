//! Hands a subject to whatever writes its format: `render`, `html`, or the kinds themselves.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use crate::book::{Kind, Subject};
use crate::crossword::Crossword;
use crate::host::{Drafts, Task, follow, system_font};
use crate::html;
use crate::limits;
use crate::message::{Code, Error, Message, Result};
use crate::render::{self, Border, Format, KeyPages, Layout, Sink, write_parts};
use crate::sheet::Document;
use crate::watch::Watch;

impl<'a> Subject<'a> {
    /// Gives the bytes of the subject in `format` to `sink`, a part at a time. Returns notices of
    /// what its pages had to give up.
    ///
    /// # Errors
    /// As [`Batch::render_with`](crate::Batch::render_with), and if `sink` fails.
    pub fn write(
        self,
        format: Format,
        layout: &Layout,
        task: &Task,
        sink: Sink<'_>,
    ) -> Result<Vec<Message>> {
        let layout = &layout.over(self.page())?;
        let document = &self.checked_document(format, layout)?;
        task.run(|watch| {
            match format {
                Format::Json => self.write_json(layout, watch, sink)?,
                Format::Ipuz => sink(self.crossword()?.to_ipuz().as_bytes())?,
                Format::Html => html::write(document, &self.members(), layout, watch, sink)?,
                _ => return render::render(document, format, layout, &system_font, watch, sink),
            }
            Ok(Vec::from_iter(unsaved_notice(format, layout)))
        })
    }

    /// The bytes, and the notices of [`Subject::write`].
    pub(crate) fn render(
        self,
        format: Format,
        layout: &Layout,
        task: &Task,
    ) -> Result<(Vec<u8>, Vec<Message>)> {
        let mut bytes = Vec::new();
        let notices = self.write(format, layout, task, &mut |part| {
            let text = "there is not enough memory to hold it all; save it to a file";
            // One more, for the NUL that a C caller gets.
            bytes.try_reserve(part.len() + 1).map_err(|_| Error::new(Code::PastLimit, text))?;
            bytes.extend_from_slice(part);
            Ok(())
        })?;
        Ok((bytes, notices))
    }

    /// The files that `path` stands for, each with what it holds. A name with `{n}` in it gives each
    /// puzzle a file, with its number there.
    ///
    /// # Errors
    /// If the options of its saved page are damaged.
    pub fn files(
        self,
        path: &Path,
        format: Format,
        layout: &Layout,
    ) -> Result<Vec<(PathBuf, Self)>> {
        let name = path.file_name().and_then(OsStr::to_str).filter(|name| name.contains("{n}"));
        let Some(name) = name.filter(|_| format != Format::Cover) else {
            return Ok(vec![(path.into(), self)]);
        };
        let layout = layout.over(self.page())?;
        let path_of = |at| path.with_file_name(name.replace("{n}", &layout.number(at).to_string()));
        Ok(match self {
            Self::Many(batch) => {
                (0..batch.puzzle_count()).map(|at| (path_of(at), Self::Part(batch, at))).collect()
            }
            _ => vec![(path_of(0), self)],
        })
    }

    /// Writes a file, and with it any `cover`, both or neither.
    pub(crate) fn save(
        self,
        path: &Path,
        cover: Option<&Path>,
        format: Option<Format>,
        layout: &Layout,
        task: &Task,
    ) -> Result<Vec<Message>> {
        let format = match format {
            Some(format) => format,
            None => Format::of_path(path)?,
        };
        let mut drafts = Drafts::default();
        let mut notices = Vec::new();
        let mut add = |subject: Self, path: &Path, format| {
            drafts.add(Some(path), |sink| {
                notices.extend(subject.write(format, layout, task, sink)?);
                Ok(())
            })
        };
        for (path, part) in self.files(path, format, layout)? {
            add(part, &path, format)?;
        }
        if let Some(cover) = cover {
            if follow(cover).is_ok_and(|end| follow(path).ok() == Some(end)) {
                return Err(Error::new(Code::SameFile, "the cover needs a name of its own"));
            }
            add(self, cover, Format::Cover)?;
        }
        drafts.commit()?;
        notices.dedup();
        Ok(notices)
    }

    pub(super) fn render_notices(self, format: Format, layout: &Layout) -> Result<Vec<Message>> {
        let layout = &layout.over(self.page())?;
        let document = &self.checked_document(format, layout)?;
        if !format.is_paged() {
            return Ok(Vec::from_iter(unsaved_notice(format, layout)));
        }
        Task::new().run(|watch| render::page_notices(document, format, layout, &system_font, watch))
    }

    /// Refuses options that make no sense for the format, or for the puzzles.
    fn checked_document(self, format: Format, layout: &'a Layout) -> Result<Document<'a>> {
        let clash = match (format, layout.key) {
            (Format::Json, Some(KeyPages::None)) => Some(
                "JSON is the whole puzzle, and cannot be written without its answers; what a player \
                 may see is the view of a game",
            ),
            (Format::Ipuz, Some(KeyPages::None | KeyPages::Only)) => {
                Some("ipuz is the whole crossword, with its answers")
            }
            (Format::Html, Some(KeyPages::Only)) => {
                Some("a web page cannot be the answer key alone")
            }
            _ => None,
        };
        if let Some(text) = clash {
            return Err(Error::clash(&["format", "key"], text));
        }
        if format == Format::Ipuz {
            self.crossword()?;
        }
        let document = self.document(&layout.sheet);
        layout.check(&document)?;
        Ok(document)
    }

    /// The one crossword that ipuz holds.
    fn crossword(self) -> Result<&'a Crossword> {
        let [member] = self.members()[..] else {
            return Err(Error::clash(&["format"], "an ipuz file holds one crossword, and no more"));
        };
        let crossword = member.as_kind().filter(|_| member.kind() == Kind::Crossword);
        crossword.ok_or_else(|| {
            member.kind().cannot("and ipuz is for crosswords").option("format", "to choose another")
        })
    }

    /// Refuses to save what would be too large to open.
    fn write_json(self, layout: &Layout, watch: Watch<'_>, sink: Sink<'_>) -> Result<()> {
        match self {
            Self::Search(_) | Self::One(_) | Self::Part(..) => {
                let json = self.members()[0].json_for(&layout.given);
                limits::SAVED_BYTES.check(json.len())?;
                write_parts([Ok(json)].into_iter(), 1, watch, sink)
            }
            Self::Many(batch) => {
                let mut size = 0;
                let within_limit = |part: String| {
                    size += part.len();
                    limits::SAVED_BATCH_BYTES.check(size).map(|()| part)
                };
                write_parts(
                    batch.json_parts(&layout.given).map(within_limit),
                    batch.puzzle_count(),
                    watch,
                    sink,
                )
            }
        }
    }
}

/// JSON keeps the options of its page, but for those that are files.
fn unsaved_notice(format: Format, layout: &Layout) -> Option<Message> {
    let files = [
        ("font", layout.font.is_some()),
        ("heading_font", layout.heading_font.is_some()),
        ("border", matches!(layout.border, Some(Border::Image(_)))),
    ];
    let (option, _) = files.into_iter().find(|&(_, is_file)| is_file && format == Format::Json)?;
    let text = format!("JSON does not hold the {}'s file", option.replace('_', " "));
    Some(Message::new(Code::FontNotSaved, text).option(option, "again to print"))
}
