import { build } from './cmake.ts';
import { writeImageLibraries } from './image_libraries.ts';
import { runScript } from './setup/shell.ts';

function once(step: () => Promise<void>): () => Promise<void> {
  let done: Promise<void> | undefined;
  return () => (done ??= step());
}

export const buildPackage = once(async () => {
  await build('wasm');
  await writeImageLibraries();
  await runScript('build:package');
});

export const buildSite = once(async () => {
  await buildPackage();
  await runScript('build:site');
});
