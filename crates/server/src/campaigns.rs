//! Making, switching, backing up and restoring campaigns. Requests give names, never paths.

use std::io;
use std::sync::Arc;

use axum::body::Body as Bytes;
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::{Deserialize, Serialize};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_stream::StreamExt;
use tokio_util::io::{ReaderStream, StreamReader};
use wilddie_campaign::store::copies::not_a_backup;
use wilddie_campaign::{Code, Error};
use wilddie_disk::{CampaignFile, list_backups};
use wilddie_screen::Refusal;

use crate::app::{App, State};
use crate::extract::{Body, Query};
use crate::failure::Problem;
use crate::open::{OpenCampaign, blocking};

const MAX_BACKUP_BYTES: u64 = 1 << 30;

pub fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/ui/campaigns/new", post(make))
        .route("/ui/campaigns/switch", post(async |app: State, Body(named)| switch(&app, named).await))
        .route("/ui/campaigns/rename", post(rename))
        .route("/ui/campaigns/delete", post(delete))
        .route("/ui/campaigns/backup", get(backup))
        .route("/ui/campaigns/restore", post(restore))
        .route("/ui/campaigns/go-back", post(go_back))
}

#[derive(Deserialize, Serialize)]
struct Named {
    name: String,
}

fn storage(error: io::Error) -> Error {
    Error::new(Code::Storage, error.to_string())
}

async fn switch(app: &App, named: Named) -> Result<Json<Named>, Problem> {
    app.switch_to(&named.name).await?;
    Ok(Json(named))
}

async fn make(app: State, Body(named): Body<Named>) -> Result<Json<Named>, Problem> {
    let path = app.shelf.unused(&named.name)?;
    blocking(move || CampaignFile::at(&path).create()).await?;
    switch(&app, named).await
}

async fn rename(app: State, open: OpenCampaign, Body(named): Body<Named>) -> Result<Json<Named>, Problem> {
    let (shelf, name) = (app.shelf.clone(), named.name.clone());
    blocking(move || shelf.rename(open.path(), &name)).await?;
    switch(&app, named).await
}

async fn delete(app: State, Body(named): Body<Named>) -> Result<Json<Named>, Problem> {
    let (shelf, path) = (app.shelf.clone(), app.shelf.existing(&named.name)?);
    if path == app.campaign().path() {
        return Err(Error::bad_value("that campaign is open; open another one first").into());
    }
    blocking(move || shelf.discard(&path)).await?;
    Ok(Json(named))
}

async fn backup(app: State) -> Result<impl IntoResponse, Problem> {
    let folder = tempfile::tempdir().map_err(storage)?;
    let copy = folder.path().join("backup");
    let (file, target) = (app.campaign().file, copy.clone());
    blocking(move || file.back_up(&target)).await?;
    // The stream owns the folder, which goes when the download ends.
    let stream = ReaderStream::new(tokio::fs::File::open(copy).await.map_err(storage)?).map(move |chunk| {
        let _keep = &folder;
        chunk
    });
    Ok(([(header::CONTENT_TYPE, "application/vnd.sqlite3")], Bytes::from_stream(stream)))
}

/// A backup becomes a new campaign beside the others, so restoring can never lose anything.
async fn restore(app: State, Query(named): Query<Named>, body: Bytes) -> Result<Json<Named>, Problem> {
    let path = app.shelf.unused(&named.name)?;
    let upload = tempfile::NamedTempFile::new().map_err(storage)?.into_temp_path();
    let mut file = tokio::fs::File::create(&upload).await.map_err(storage)?;
    let mut incoming = StreamReader::new(body.into_data_stream().map(|chunk| chunk.map_err(io::Error::other)))
        .take(MAX_BACKUP_BYTES + 1);
    let size = tokio::io::copy(&mut incoming, &mut file).await.map_err(storage)?;
    file.flush().await.map_err(storage)?;
    if size > MAX_BACKUP_BYTES {
        return Err(Problem(Refusal::too_large(MAX_BACKUP_BYTES as usize)));
    }
    blocking(move || {
        wilddie_disk::examine(&upload).map_err(not_a_backup).and_then(|()| wilddie_disk::restore(&path, &upload))
    })
    .await?;
    switch(&app, named).await
}

/// One of the campaign's own backups takes its place.
async fn go_back(app: State, open: OpenCampaign, Body(named): Body<Named>) -> Result<Json<Named>, Problem> {
    let (path, name) = (open.path().to_owned(), named.name.clone());
    blocking(move || {
        let backup = list_backups(&path).into_iter().find(|backup| backup.name == name);
        let backup = backup.ok_or_else(|| Error::new(Code::UnknownName, "that backup is gone; choose another"))?;
        wilddie_disk::restore(&path, &backup.path)
    })
    .await?;
    app.open(OpenCampaign::new(open.path(), true));
    Ok(Json(named))
}
