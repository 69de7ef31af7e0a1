// What the scripts in assets/site find in their global scope.

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** From cmd/hangman-wasm. */
declare const hangman: {
  load(lang: string, page: { fetch(name: string): Promise<Uint8Array>; building(): void }): Promise<{ status: number; text: string }>;
  call(route: string, body: string): Promise<{ status: number; text: string }>;
};

/** From the stub that cmd/internal/site writes. */
declare const RELEASE: { version: string; page: string[]; data: string[] };

/** Only Chromium has it. */
interface WorkerNavigator {
  connection?: { saveData: boolean };
}
