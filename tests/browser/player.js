// A player's link as it is used on the wire, with no browser.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import { inspect } from "node:util";

/** Keeps every byte that it is sent. */
export class Player {
  heard = "";
  pages = [];
  hangUp = new AbortController();

  constructor(url) {
    this.url = url;
  }

  async fetch(path, request) {
    const response = await fetch(this.url + path, request);
    const [text, tag] = [await response.text(), response.headers.get("wilddie-news")];
    this.heard += JSON.stringify([...response.headers].filter(([name]) => name !== "date")) + text;
    return { status: response.status, text, tag, error: text.startsWith("{") ? JSON.parse(text).error : undefined };
  }

  /** Asks for news again and again, as a page does. */
  async listen() {
    const ask = async (seen) => {
      const news = await this.fetch(`/news?seen=${seen}`, { signal: this.hangUp.signal });
      if (news.status === 429) return pause(500).then(() => ask(seen));
      if (news.status !== 204) this.pages.push(news.text);
      return news;
    };
    const keepAsking = async (news) => {
      while (news.status < 300) news = await ask(news.tag);
      return news;
    };
    const stop = (cause) => (this.stopped = cause);
    keepAsking(await ask("")).then(stop, stop);
    return this;
  }

  async sees(text) {
    for (let tries = 0; !this.pages.at(-1)?.includes(text); tries++) {
      assert.ok(tries < 1500, `the page never showed ${text}; it stopped at ${inspect(this.stopped)}`);
      await pause(20);
    }
  }

  act(act, more = {}, key = randomUUID()) {
    const body = JSON.stringify({ deed: { act, ...more }, key });
    return this.fetch("/deeds", { method: "POST", body, headers: { "content-type": "application/json" } });
  }

  async mark() {
    return (await this.fetch("")).text.match(/id="question-(\w{16})"/)?.[1];
  }

  async answer(value) {
    return this.act({ verb: "answer", mark: await this.mark(), value });
  }
}
