import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { Gallery } from 'sparseye';
import type { Plugin } from 'vite';

const MODULE = 'virtual:sample-gallery';
const ENROLLED = path.join(import.meta.dirname, '../samples/enrolled');
/** The gallery is part of the first download, so it holds three eyes of each person, out of ten. */
const VIEWS = /(-neutral-front|left-smiling-turned-a)\.jpg$/;

async function enrolSamples(): Promise<Uint8Array> {
  const gallery = await Gallery.create();
  const files = await readdir(ENROLLED, { recursive: true });
  for (const file of files.filter((name) => VIEWS.test(name)).sort()) {
    await gallery.enroll(path.dirname(file), await readFile(path.join(ENROLLED, file)));
  }
  return gallery.save();
}

/** Enrols the samples while the site builds. The virtual module gives the address of the gallery file. */
export function sampleGallery(): Plugin {
  return {
    name: 'sample-gallery',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    async load(id) {
      if (id !== `\0${MODULE}`) return null;
      const file = this.emitFile({ type: 'asset', name: 'sample.gallery', source: await enrolSamples() });
      return `export default import.meta.ROLLUP_FILE_URL_${file};`;
    },
  };
}
