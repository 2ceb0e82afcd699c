// The types of the module that wasm-bindgen writes from `src/bindings.rs`.

export interface Reply {
  status: number;
  content_type: string;
  body: Uint8Array<ArrayBuffer>;
  lane?: string;
  templates: string[];
  free(): void;
}

export class Storage {
  static open(isSaved: boolean): Promise<Storage>;
  answer(
    url: string,
    mark: string | undefined,
    body: Uint8Array,
    isPersistent: boolean,
    isCancelled: boolean,
  ): Promise<Reply>;
}

export function workAside(url: string, body: Uint8Array, present: Uint8Array, templates: string[]): Reply;

export default function init(from: { module_or_path: WebAssembly.Module }): Promise<unknown>;
