//! One request, from the shell or the prompt, to its printed answer.

use std::io::{IsTerminal, stdin, stdout};
use std::path::Path;

use wilddie_campaign::view::PendingView;
use wilddie_campaign::{Asking, Campaign, Code, Error, Reply, Request, sample};
use wilddie_disk::{CampaignFile, Shelf, check_file_name, data_folder, unsaved_campaign};
use wilddie_language::line::{ExportArgs, Format, Host, Options, Query, ServeArgs, Verb, join};
use wilddie_language::script;

use crate::prompt::Prompt;
use crate::{files, print, progress, restore, serve};

pub struct Terminal {
    file: CampaignFile,
    /// No file was named, so this is the one that was last open on the screen.
    by_default: bool,
    campaign: Campaign,
    json: bool,
    /// Opened when something is first asked.
    prompt: Option<Prompt>,
}

impl Terminal {
    pub fn new(options: &Options) -> Result<Terminal, Error> {
        let named = files::named_campaign(options.campaign.as_deref());
        let by_default = named.is_none();
        let file = match named {
            Some(path) => check_file_name(&path).map(|()| CampaignFile::at(&path))?,
            None => {
                let shelf = Shelf::new(&data_folder()?);
                match shelf.remembered() {
                    // If it has gone, its commands must not go to another campaign or to a new one.
                    Some(path) => CampaignFile::existing(&path),
                    None => CampaignFile::at(&shelf.first()),
                }
            }
        };
        Ok(Terminal { campaign: file.campaign(), file, by_default, json: options.json, prompt: None })
    }

    pub fn run(&mut self, mut request: Request) -> Result<(), Error> {
        files::attach(&mut request, Path::new(""))?;
        match &request.line.verb {
            Some(Verb::Host(Host::Play)) => self.play(),
            Some(Verb::Host(Host::Run { file })) => self.run_script(file, request.line.options.seed),
            None => self.serve(&ServeArgs::default(), request.line.options.seed),
            Some(Verb::Host(Host::Serve(args))) => self.serve(args, request.line.options.seed),
            Some(Verb::Host(Host::Demo)) => {
                let mut campaign = unsaved_campaign()?;
                campaign.run(&Request::from_text("sample")?, Asking::TakeDefaults)?;
                print_all(&mut campaign, &sample::fight()?, self.json)
            }
            Some(Verb::Host(Host::Backup { file })) => {
                self.file.back_up(file)?;
                print::backups::made(file, self.json);
                Ok(())
            }
            Some(Verb::Host(Host::Restore(args))) => restore::restore(self.file.path(), args, self.json),
            Some(Verb::Query(Query::Export(args))) if let Some(file) = &args.output => self.export_to(file, args),
            _ if request.is_simulation() => {
                let reply = progress::showing(&request.progress, || self.campaign.run(&request, Asking::TakeDefaults))?;
                self.settle(reply)
            }
            _ => {
                let reply =
                    self.campaign.run(&request, if self.can_ask() { Asking::Ask } else { Asking::TakeDefaults })?;
                self.settle(reply)
            }
        }
    }

    fn can_ask(&self) -> bool {
        !self.json && stdin().is_terminal() && stdout().is_terminal()
    }

    fn serve(&self, args: &ServeArgs, seed: Option<u64>) -> Result<(), Error> {
        serve::serve(&self.file, self.by_default, args, seed, self.json)
    }

    fn export_to(&mut self, file: &Path, args: &ExportArgs) -> Result<(), Error> {
        let piped = file == Path::new("-");
        let format = args.format.or(Format::of_file(file));
        if format.is_none() && file.extension().is_some() {
            let message = "export writes .toml, .json, .txt, .csv, .html and .md; name one of those, or give --format";
            return Err(Error::new(Code::BadValue, message).at(file.display()));
        }
        let export = self.campaign.export(&ExportArgs { format, output: None, ..args.clone() })?;
        if piped {
            print::reply(&Reply::Export(export), self.json);
        } else {
            files::write_new(file, &export.export)?;
            print::exported(&export, file, self.json);
        }
        Ok(())
    }

    fn run_script(&mut self, file: &Path, seed: Option<u64>) -> Result<(), Error> {
        let source = files::read(file)?;
        let mut requests = script::parse(&source.label, &source.bytes, seed)?;
        files::attach_all(&mut requests, file.parent().unwrap_or(Path::new("")))?;
        print_all(&mut self.campaign, &requests, self.json)
    }

    /// Asks a command's questions until it is done, and prints each line of it once.
    fn settle(&mut self, mut reply: Reply) -> Result<(), Error> {
        let mut told: Vec<String> = Vec::new();
        loop {
            match &mut reply {
                Reply::Pending { pending } if self.can_ask() => {
                    print::report(&pending.report.after(&told));
                    told = pending.text.clone();
                    reply = self.ask(pending)?;
                }
                Reply::Done(done) => {
                    done.report = done.report.after(&told);
                    break;
                }
                _ => break,
            }
        }
        print::reply(&reply, self.json);
        Ok(())
    }

    /// An answer that will not do is asked for again. Ctrl-C gives the command up.
    fn ask(&mut self, pending: &PendingView) -> Result<Reply, Error> {
        loop {
            let words = match self.prompt()?.answer(&print::question(pending))? {
                Some(answer) => {
                    let usual = pending.safest_first().first().filter(|_| answer.is_empty()).map(ToString::to_string);
                    let answer = usual.unwrap_or(answer);
                    vec!["answer".to_owned(), pending.id.to_string(), "--".to_owned(), answer]
                }
                None => vec!["cancel".to_owned()],
            };
            match self.campaign.run(&Request::from_words(words)?, Asking::Ask) {
                Err(error) if matches!(error.code, Code::BadValue | Code::Refused { .. }) => {
                    print::failure(&error, false)
                }
                settled => return settled,
            }
        }
    }

    fn prompt(&mut self) -> Result<&mut Prompt, Error> {
        let prompt = self.prompt.take().map_or_else(|| Prompt::new(self.file.path()), Ok)?;
        Ok(self.prompt.insert(prompt))
    }

    fn play(&mut self) -> Result<(), Error> {
        print::greeting(self.file.path());
        let snapshot = self.campaign.snapshot(0)?;
        if let Some(recap) = snapshot.recap().filter(|_| snapshot.is_between_sessions()) {
            print::report(&recap.report(false));
        }
        loop {
            let view = self.campaign.snapshot(0)?.view();
            let label = print::prompt_label(&view);
            let outcome = match view.pending.filter(|_| self.can_ask()) {
                Some(pending) => self.settle(Reply::Pending { pending }),
                None => match self.prompt()?.command(&label)?.as_deref() {
                    None | Some("quit" | "exit") => return Ok(()),
                    Some("") => Ok(()),
                    Some(line) => Request::from_text(line).and_then(|request| self.run_at_prompt(request)),
                },
            };
            match outcome {
                Err(error) if error.code == Code::Storage => return Err(error),
                Err(error) => print::failure(&error, self.json),
                Ok(()) => {}
            }
        }
    }

    fn run_at_prompt(&mut self, request: Request) -> Result<(), Error> {
        if request.line.options.campaign.is_some()
            || matches!(request.line.verb, None | Some(Verb::Host(Host::Play | Host::Serve(_))))
        {
            return Err(Error::new(Code::Usage, format!("`quit` first, then run `wilddie {}`", join(&request.words))));
        }
        let json = self.json;
        self.json |= request.line.options.json;
        let outcome = self.run(request);
        self.json = json;
        outcome
    }
}

fn print_all(campaign: &mut Campaign, requests: &[(String, Request)], json: bool) -> Result<(), Error> {
    let mut transcript = print::Transcript::new(json);
    campaign.run_each(requests, |request, reply| transcript.add(request, &reply))?;
    transcript.print();
    Ok(())
}
