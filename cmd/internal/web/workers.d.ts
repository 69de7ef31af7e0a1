// What the scripts in assets/site find in their global scope.

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** From cmd/hangman-wasm. */
declare const hangman: {
  load(language?: Uint8Array): { status: number; text: string };
  call(route: string, body: string): { status: number; text: string };
};

/** From the stub that cmd/internal/site writes. */
declare const RELEASE: { version: string; page: string[]; solver: string; data: string[] };
