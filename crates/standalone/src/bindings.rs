//! What `web/worker.js` calls. `web/engine.d.ts` gives it the same types.

use std::path::PathBuf;
use std::rc::Rc;

use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};
use wasm_bindgen::prelude::*;
use wilddie_campaign::Error;
use wilddie_campaign::store::errors::storage;
use wilddie_screen::Response;

use crate::{Answer, Aside, Files, Keeper, Request};

/// The campaigns are found again by this name, so it never changes.
const FOLDER: &str = "wilddie";
/// The browser opens files only asynchronously, so the pool holds some ready. No request makes more than this.
const SPARE_FILES: usize = 6;

/// Without a pool, SQLite keeps its files in memory.
struct Pool(Option<OpfsSAHPoolUtil>);

impl Files for Pool {
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn remove(&self, name: &str) -> Result<(), Error> {
        self.0.iter().try_for_each(|pool| pool.remove(name).map(drop)).map_err(storage)
    }
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Reply {
    pub status: u16,
    pub content_type: String,
    pub body: Vec<u8>,
    /// If this is set, the body and the templates are for the worker of that name.
    pub lane: Option<String>,
    pub templates: Vec<String>,
}

impl From<Response> for Reply {
    fn from(Response { status, content_type, body, .. }: Response) -> Reply {
        Reply { status, content_type: content_type.to_owned(), body, ..Reply::default() }
    }
}

#[wasm_bindgen]
pub struct Storage {
    keeper: Keeper,
    pool: Rc<Pool>,
}

#[wasm_bindgen]
impl Storage {
    pub async fn open(is_saved: bool) -> Result<Storage, JsError> {
        let options = OpfsSAHPoolCfgBuilder::new().directory(FOLDER).build();
        let pool = Rc::new(Pool(if is_saved { Some(install::<WasmOsCallback>(&options, true).await?) } else { None }));
        make_room(&pool).await;
        let keeper = Keeper::open(pool.clone(), is_saved).map_err(|error| JsError::new(&error.message))?;
        Ok(Storage { keeper, pool })
    }

    pub async fn answer(
        &mut self,
        url: String,
        mark: Option<String>,
        body: Vec<u8>,
        is_persistent: bool,
        is_cancelled: bool,
    ) -> Reply {
        make_room(&self.pool).await;
        match self.keeper.answer(Request { url, mark, body, is_persistent, is_cancelled }) {
            Answer::Response(response) => response.into(),
            Answer::Backup(body) => {
                Reply { status: 200, content_type: "application/vnd.sqlite3".to_owned(), body, ..Reply::default() }
            }
            Answer::Aside(queue, Aside { present, templates }) => {
                Reply { body: present, lane: Some(format!("{queue:?}")), templates, ..Reply::default() }
            }
        }
    }
}

/// If the storage is full, what needs a new file says so itself.
async fn make_room(Pool(pool): &Pool) {
    if let Some(pool) = pool {
        pool.ensure_capacity(pool.len().unwrap_or_default() + SPARE_FILES).await.ok();
    }
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = tellProgress)]
    fn tell_progress(share: f64);
}

#[wasm_bindgen(js_name = workAside)]
pub fn work_aside(url: String, body: Vec<u8>, present: Vec<u8>, templates: Vec<String>) -> Reply {
    Aside { present, templates }.answer(Request { url, body, ..Request::default() }, tell_progress).into()
}
