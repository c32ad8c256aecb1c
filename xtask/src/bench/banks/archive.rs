//! Zip files, and what the office formats put in every one.

use anyhow::Result;
use std::io::{Cursor, Write};
use zip::CompressionMethod;
use zip::write::SimpleFileOptions;

pub const OFFICE: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

pub fn zipped(files: &[(&str, &dyn AsRef<[u8]>)]) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let method = match *name {
            "mimetype" => CompressionMethod::Stored,
            _ => CompressionMethod::Deflated,
        };
        archive.start_file(
            *name,
            SimpleFileOptions::default().compression_method(method),
        )?;
        archive.write_all(bytes.as_ref())?;
    }
    Ok(archive.finish()?.into_inner())
}

/// An Office Open XML list of one relationship.
pub fn relationship(kind: &str, target: &str) -> String {
    format!(
        r#"<Relationships><Relationship Id="r1" Type="{OFFICE}/{kind}" Target="{target}"/></Relationships>"#
    )
}

pub fn open_document(kind: &str, styles: &str, body: &str) -> Result<Vec<u8>> {
    let spaces = [
        ("office", "office"),
        ("style", "style"),
        ("text", "text"),
        ("table", "table"),
        ("fo", "xsl-fo-compatible"),
    ];
    let declare = |(prefix, name)| {
        format!(r#" xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0""#)
    };
    let content = format!(
        "<office:document-content{}><office:automatic-styles>{styles}</office:automatic-styles>\
         <office:body><office:{kind}>{body}</office:{kind}></office:body></office:document-content>",
        spaces.map(declare).concat()
    );
    let media_type = format!("application/vnd.oasis.opendocument.{kind}");
    zipped(&[("mimetype", &media_type), ("content.xml", &content)])
}
