// What a page and a worker say to each other.

export interface Asked {
  url: string;
  mark?: string;
  body: Uint8Array;
  isCancelled?: boolean;
}

export interface Answer {
  status: number;
  type: string;
  body: Uint8Array<ArrayBuffer>;
  /** If this is set, it is no answer yet: the worker of that name is to be asked, and given this. */
  lane?: string;
  templates: string[];
}

export type Order =
  | { kind: "load"; module: WebAssembly.Module }
  | { kind: "open"; isSaved: boolean }
  | { kind: "answer"; asked: Asked; isPersistent: boolean }
  | { kind: "aside"; asked: Asked; handedOver: Answer };

/** Each order gets one that has no `share`, in the order in which they were given. */
export type Report = { share: number } | { answer?: Answer } | { failure: string };

declare global {
  /** What the build puts above the service worker. */
  const SITE: { version: string; paths: string[] };
}
