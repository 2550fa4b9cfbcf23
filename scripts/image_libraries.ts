// Writes the npm builds of libtiff and libwebp into the package as plain ES modules. Those load the same way in Node,
// under every bundler and from a bare <script>, which neither a dependency's name nor another .wasm address would.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { root } from './setup/shell.ts';

const read = (name: string) => readFile(new URL(import.meta.resolve(name)));
const write = (name: string, text: string) => writeFile(path.join(root, 'wasm/dist', name), text);

export async function writeImageLibraries(): Promise<void> {
  // The script is shown a bare browser, so it touches no global and asks for no Node module. Its one eval never runs.
  const libtiff = String(await read('tiff.js/tiff.min.js')).replace('eval(', 'Error(');
  await write(
    'libtiff.mjs',
    `export default function createTiff(console) {
var window = {}, process, require, module, define, importScripts;
${libtiff}
window.Tiff.initialize({});
return window.Tiff.Module;
}\n`,
  );

  const libwebp = (await read('@cwasm/webp/webp.wasm')).toString('base64');
  await write('libwebp.mjs', `export default '${libwebp}';\n`);
}
