//! Writes the static files of the standalone edition. `scripts/standalone` runs it: `site ENGINE.wasm FOLDER`.
//!
//! All but the pages go in a folder that is named for their contents, so no cache can mix two versions.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use maud::html;
use wasm_bindgen_cli_support::Bindgen;
use wilddie_screen::assets;
use wilddie_screen::pages::{self, Frame, Manual};

const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' blob:; \
                      connect-src 'self'; worker-src 'self'; manifest-src 'self'; form-action 'none'; base-uri 'none'";

/// By their paths.
type Files = BTreeMap<String, Vec<u8>>;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [engine, folder] = &arguments[..] else { return Err("usage: site ENGINE.wasm FOLDER".into()) };
    let own = Path::new(env!("CARGO_MANIFEST_DIR"));

    let screen = assets::SHARED.iter().chain(assets::GM);
    let mut parts: Files = screen.map(|asset| (asset.name.to_owned(), asset.text.into())).collect();
    parts.extend(read_all(&own.join("web"))?.into_iter().filter(|(name, _)| !name.ends_with(".d.ts")));
    parts.extend(read_all(&own.join("worker"))?.into_iter().filter(|(name, _)| !name.ends_with(".d.ts")));
    parts.extend(bindings(Path::new(engine))?);
    let mut site = read_all(&own.join("site"))?;
    let (readme, docs) = (fs::read_to_string(own.join("../../README.md"))?, read_all(&own.join("../../docs"))?);
    let manual = Manual { readme: &readme, docs: docs.iter().map(|(name, bytes)| (&**name, &**bytes)).collect() };

    let mut hasher = DefaultHasher::new();
    (&parts, &site, pages_for("", &manual)).hash(&mut hasher);
    let version = format!("{:016x}", hasher.finish());
    site.extend(parts.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)));
    site.extend(pages_for(&version, &manual));

    let template = String::from_utf8(site.remove("service-worker.js").ok_or("the service worker is missing")?)?;
    // The manual's pictures would add a third to the download, so each is fetched only when it is looked at.
    let kept = site.keys().filter(|path| !(path.starts_with("manual/") && path.ends_with(".png")));
    let paths: Vec<String> = kept.map(|path| format!("./{}", path.trim_end_matches("index.html"))).collect();
    let list = serde_json::json!({ "version": version, "paths": paths });
    site.insert("service-worker.js".to_owned(), format!("const SITE = {list};\n{template}").into());

    for (path, bytes) in site {
        let file = Path::new(folder).join(path);
        file.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::write(file, bytes)?;
    }
    Ok(())
}

fn read_all(folder: &Path) -> Result<Files, Box<dyn Error>> {
    let read = |file: fs::DirEntry| Ok((file.file_name().to_string_lossy().into_owned(), fs::read(file.path())?));
    fs::read_dir(folder)?.map(|file| read(file?)).collect()
}

fn bindings(engine: &Path) -> Result<Files, Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(engine).out_name("engine").web(true)?.remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder.path())?;
    read_all(folder.path())
}

fn pages_for(version: &str, manual: &Manual) -> Files {
    let frame = |root: &str| Frame {
        assets: format!("{root}{version}/"),
        head: html! {
            meta http-equiv="Content-Security-Policy" content=(POLICY);
            meta name="theme-color" content="#262930";
            link rel="manifest" href={ (root) "manifest.json" };
            link rel="apple-touch-icon" href={ (root) "icon-192.png" };
        },
    };
    let table = pages::shut_out("this window shows the table while wilddie is open in another window of this browser");
    let chapter = |name: String| Some((format!("manual/{name}"), manual.file(&frame("../"), &name)?.body));
    [("index.html", frame("").front_page(pages::starting())), ("table/index.html", frame("../").phone_page(table))]
        .map(|(path, page)| (path.to_owned(), page.into_string().into()))
        .into_iter()
        .chain(manual.names().filter_map(chapter))
        .collect()
}
