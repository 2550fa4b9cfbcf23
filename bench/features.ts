// Each feature, from files to files, through the command and through the npm package.
import assert from 'node:assert/strict';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { execa } from 'execa';
import { command, type FrontEnd, imagesIn, nodePackage, printRow, root, time } from './front_ends.ts';

const [scratch = ''] = process.argv.slice(2);
const galleryFile = path.join(scratch, 'samples.gallery');
const samples = (name: string) => path.join(root, 'samples', name);
const [enrolled, probes, faces] = [samples('enrolled'), samples('probes'), samples('faces')];
const [eye = ''] = await imagesIn(probes);
const largePhoto = path.join(scratch, 'large.jpg');

/** Prints the time for each of `count` items, and returns both answers. */
async function compare<Answer>(task: string, count: number, work: (frontEnd: FrontEnd) => Promise<Answer>) {
  const results = [await time(3, () => work(command)), await time(3, () => work(nodePackage))];
  printRow(task, ...results.map(([milliseconds]) => milliseconds / count));
  return results.map(([, answer]) => answer);
}

async function compareNames(task: string, source: string, method: 'ren' | 'tssr') {
  const count = (await imagesIn(source)).length;
  const [first, second] = await compare(task, count, (frontEnd) => frontEnd.identify(galleryFile, source, method));
  assert.equal(first?.filter(Boolean).length, count, `${task}: an image got no answer.`);
  assert.deepEqual(first, second, `${task}: the command and the package give different names.`);
}

console.log(`\nDefault preset, the sample gallery; milliseconds\n${command.name}\n${nodePackage.name}`);
printRow('', 'command', 'package');
await compare('Enrol an eye, of 200', (await imagesIn(enrolled)).length, async (frontEnd) => {
  await rm(galleryFile, { force: true });
  await frontEnd.enroll(galleryFile, enrolled, 'robust');
});
await compareNames('Identify an eye by REN, of 40', probes, 'ren');
await compareNames('Identify an eye by TSSR, of 40', probes, 'tssr');
await compareNames('Find the eyes of a face, and identify it', faces, 'ren');
await compareNames('The same in a 48-megapixel photo', largePhoto, 'ren');
await compare('Decompose an eye', 1, (frontEnd) => frontEnd.decompose(eye, scratch));
await compare('Decompose a 48-megapixel photo', 1, (frontEnd) => frontEnd.decompose(largePhoto, scratch));
await compare('Evaluate 200 eyes, leave-one-out', 1, (frontEnd) => frontEnd.evaluate(enrolled));

const script = `
  import { readFileSync as read } from 'node:fs';
  import { Gallery } from 'sparseye';
  await (await Gallery.load(read(process.argv[1]))).identify(read(process.argv[2]));`;
await compare<unknown>('Start a process, open and identify one eye', 1, (frontEnd) =>
  frontEnd === command
    ? command.identify(galleryFile, eye, 'ren')
    : execa(process.execPath, ['--input-type=module', '--eval', script, galleryFile, eye], { cwd: root }),
);
