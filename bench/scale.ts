// Galleries of 750 and 7,500 made-up eyes, through the command and through the npm package.
import assert from 'node:assert/strict';
import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { Gallery } from 'sparseye';
import { command, type FrontEnd, imagesIn, labelOf, nodePackage, type Preset, printRow, time } from './front_ends.ts';

const [scratch = ''] = process.argv.slice(2);
const galleryFile = path.join(scratch, 'scale.gallery');

/** While the gallery is open, a change is paid for by the next answer. */
async function timeChanges(probe: string, photo: string): Promise<Record<string, number>> {
  const gallery = await Gallery.load(await readFile(galleryFile));
  const [probeBytes, photoBytes] = [await readFile(probe), await readFile(photo)];
  await gallery.identify(probeBytes);
  const [adding, { record }] = await time(1, async () => {
    const enrolment = await gallery.enroll(labelOf(photo), photoBytes);
    await gallery.identify(probeBytes);
    return enrolment;
  });
  const [removing] = await time(1, () => gallery.removeRecord(record).then(() => gallery.identify(probeBytes)));
  gallery.dispose();
  return { 'Add a photo, and answer': adding, 'Remove it, and answer': removing };
}

async function measure(frontEnd: FrontEnd, preset: Preset, size: number): Promise<Record<string, number>> {
  const [enrolled, probes] = ['enrolled', 'probes'].map((name) => path.join(scratch, String(size), name)) as [
    string,
    string,
  ];
  const files = await imagesIn(probes);
  const [probe = '', photo = ''] = files;
  await rm(galleryFile, { force: true });
  const times: Record<string, number> = {};
  [times['Enrol all']] = await time(1, () => frontEnd.enroll(galleryFile, enrolled, preset));

  for (const method of ['ren', 'tssr'] as const) {
    const [first] = await time(2, () => frontEnd.identify(galleryFile, probe, method));
    const [all, names] = await time(2, () => frontEnd.identify(galleryFile, probes, method));
    const right = names.filter((name, index) => name === labelOf(files[index] ?? '')).length;
    assert.ok(right > 0, 'Nobody was recognised.');
    times[`Open, and answer by ${method}`] = first;
    times[`Each further probe by ${method}`] = (all - first) / (files.length - 1);
    times[`  per cent of them right by ${method}`] = (100 * right) / files.length;
  }
  if (frontEnd === nodePackage) return { ...times, ...(await timeChanges(probe, photo)) };
  [times['Open, add a photo and save']] = await time(1, () => frontEnd.enroll(galleryFile, photo, preset));
  return times;
}

for (const frontEnd of [command, nodePackage]) {
  for (const preset of ['robust', 'paper'] as const) {
    const [small, large] = [await measure(frontEnd, preset, 750), await measure(frontEnd, preset, 7500)];
    console.log(`\n${frontEnd.name}, ${preset}; milliseconds`);
    printRow('', '750', '7,500', 'ratio');
    for (const [task, value] of Object.entries(small)) {
      printRow(task, value, large[task] ?? NaN, (large[task] ?? NaN) / value);
    }
  }
}
