// What the scripts in assets/site find in their global scope.

declare module "*/wasm_exec.js";

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

/** From cmd/hangman-wasm. */
declare const hangman: {
  load(lang: string, page: { fetch(name: string): Promise<Uint8Array | undefined>; building(): void }): Promise<{ status: number; text: string }>;
  call(route: string, body: string): Promise<{ status: number; text: string }>;
};

/** From cmd/internal/site, which writes it above offline.js. */
declare const RELEASE: { version: string; page: Record<string, string>; data: Record<string, string> };

/** Only Chromium has navigator.connection. */
interface WorkerNavigator {
  connection?: { saveData: boolean };
}
