import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Plugin } from 'vite';

const root = path.join(import.meta.dirname, '..');
const PACKAGE = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/;

async function termsOf(name: string): Promise<string> {
  const folder = path.join(root, 'node_modules', name);
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`The site holds ${name}, which has no licence file.`);
  return `\n\n======== ${name} ========\n\n${(await readFile(path.join(folder, file), 'utf8')).trim()}\n`;
}

/** Writes NOTICE.txt: the package's, then the terms of each library and font in the site. Vite's own omits fonts. */
export function notices(): Plugin {
  return {
    name: 'notices',
    async generateBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((part) =>
        part.type === 'chunk' ? part.moduleIds : part.originalFileNames,
      );
      const names = new Set(sources.flatMap((source) => PACKAGE.exec(source)?.[1] ?? []));
      const own = await readFile(path.join(root, 'wasm/dist/NOTICE.txt'), 'utf8');
      const others = await Promise.all([...names].sort().map(termsOf));
      // Without the byte-order mark, a browser has to guess the encoding.
      this.emitFile({ type: 'asset', fileName: 'NOTICE.txt', source: ['\ufeff', own, ...others].join('') });
    },
  };
}
