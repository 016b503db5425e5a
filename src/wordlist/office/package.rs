//! The zip files that xlsx, ods, docx and odt files are.

use std::collections::HashMap;
use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::xml::{Node, damaged, walk};
use crate::limits;
use crate::message::Result;

/// The XML parts of a file, by their names in lower case.
pub(super) struct Package(HashMap<String, Vec<u8>>);

/// A link from one part to another.
pub(super) struct Link {
    pub id: String,
    /// The last word of its type, such as `styles`.
    pub kind: String,
    pub part: String,
}

impl Package {
    /// The sizes that a zip file declares refuse most bombs at once; unpacking refuses those that lie.
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let limit = &limits::UNPACKED_BYTES;
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let declared = archive.decompressed_size().unwrap_or(0);
        limit.check(declared.try_into().unwrap_or(usize::MAX))?;
        let mut parts = HashMap::new();
        let mut total = 0;
        for index in 0..archive.len() {
            let part = archive.by_index(index).map_err(damaged)?;
            let name = part.name().map_err(damaged)?.replace('\\', "/").to_lowercase();
            // calamine reads a workbook's strings for itself.
            let is_kept = (name.ends_with(".xml") || name.ends_with(".rels"))
                && !name.ends_with("strings.xml");
            let mut content =
                Vec::with_capacity(if is_kept { limit.most.min(part.size() as usize) } else { 0 });
            let mut part = part.take((limit.most - total + 1) as u64);
            total += match is_kept {
                true => part.read_to_end(&mut content).map_err(damaged)?,
                false => io::copy(&mut part, &mut io::sink()).map_err(damaged)? as usize,
            };
            limit.check(total)?;
            parts.insert(name, content);
        }
        Ok(Self(parts))
    }

    pub fn part(&self, name: &str) -> Result<&str> {
        let part = self.0.get(&name.to_lowercase());
        str::from_utf8(part.ok_or_else(|| damaged(format_args!("it lacks {name}")))?)
            .map_err(damaged)
    }

    /// The name of the part that holds the document or the workbook.
    pub fn main_part(&self, usual: &str) -> Result<String> {
        let main = self.links("")?.into_iter().find(|link| link.kind == "officeDocument");
        Ok(main.map_or_else(|| usual.into(), |link| link.part))
    }

    pub fn links(&self, from: &str) -> Result<Vec<Link>> {
        let (folder, file) = from.split_at(from.rfind('/').map_or(0, |slash| slash + 1));
        let mut links = Vec::new();
        let Ok(xml) = self.part(&format!("{folder}_rels/{file}.rels")) else { return Ok(links) };
        walk(xml, &[], |node| {
            if let Node::Open("Relationship", link) = node {
                let [id, kind, target] =
                    ["Id", "Type", "Target"].map(|it| link.get(it).unwrap_or_default());
                let kind = kind.rsplit('/').next().unwrap_or_default().into();
                let part = match target.strip_prefix('/') {
                    Some(from_root) => from_root.into(),
                    None => format!("{folder}{}", target.trim_start_matches("./")),
                };
                links.push(Link { id, kind, part });
            }
            limits::LIST_ENTRIES.check(links.len())
        })?;
        Ok(links)
    }
}
