import { cpSync } from 'node:fs';
import path from 'node:path';
import { samplePath } from '../../wasm/tests/samples.ts';
import { scratchFolder } from '../../web/tests/host.ts';

/** A folder with a subfolder for each of three people. */
export function fewPeople() {
  const folder = scratchFolder();
  for (const label of ['001', '005', '007']) {
    cpSync(samplePath('enrolled', label), path.join(folder, label), { recursive: true });
  }
  return folder;
}
