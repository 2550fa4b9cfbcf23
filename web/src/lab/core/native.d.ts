// The WebAssembly module, as wasm/lessons defines it.
declare module '*/lessons.mjs' {
  export type Outcome = { value: unknown } | { message: string };

  export default function createModule(): Promise<{
    run(experiment: string, settings: string, files: Uint8Array[]): Outcome;
  }>;
}
