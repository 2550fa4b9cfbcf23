// From image files to a saved gallery, and from that gallery to names: the command beside the npm package.
import assert from 'node:assert/strict';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import { Gallery, vectorUnit } from 'sparseye';

const root = path.resolve(import.meta.dirname, '..');
const METHODS = ['ren', 'tssr'] as const;
const RUNS = 3;

interface FrontEnd {
  name: string;
  enroll(galleryFile: string, folder: string): Promise<unknown>;
  identify(galleryFile: string, folder: string, method: (typeof METHODS)[number]): Promise<(string | null)[]>;
}

async function imagesIn(folder: string): Promise<string[]> {
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.jpg'));
  return names.sort().map((name) => path.join(folder, name));
}

const labelOf = (file: string) => path.basename(path.dirname(file));
const sparseye = (...args: string[]) => execa(path.join(root, 'build/native/sparseye'), args, { lines: true });

const command: FrontEnd = {
  name: `The command, ${(await sparseye('--version')).stdout.join()}`,
  enroll: (galleryFile, folder) => sparseye('enroll', galleryFile, folder, '--threads=1'),
  async identify(galleryFile, folder, method) {
    const { stdout } = await sparseye('identify', galleryFile, folder, '--method', method, '--json', '--threads=1');
    return stdout.map((line) => (JSON.parse(line) as { label: string | null }).label);
  },
};

const nodePackage: FrontEnd = {
  name: `The package in Node ${process.versions.node} (${await vectorUnit()})`,
  async enroll(galleryFile, folder) {
    const gallery = await Gallery.create();
    for (const file of await imagesIn(folder)) await gallery.enroll(labelOf(file), await readFile(file));
    await writeFile(galleryFile, await gallery.save());
    gallery.dispose();
  },
  async identify(galleryFile, folder, method) {
    const gallery = await Gallery.load(await readFile(galleryFile));
    const labels = [];
    for (const file of await imagesIn(folder))
      labels.push((await gallery.identify(await readFile(file), { method })).label);
    gallery.dispose();
    return labels;
  },
};

/** Prints the least time of a few runs, and returns the last one's answer. */
async function time<Answer>(task: string, images: number, work: () => Promise<Answer>): Promise<Answer> {
  let best = Infinity;
  for (let run = 1; ; run++) {
    const start = performance.now();
    const answer = await work();
    best = Math.min(best, performance.now() - start);
    if (run < RUNS) continue;
    console.log(`    ${task.padEnd(46)}${(best / images).toFixed(3).padStart(10)} ms`);
    return answer;
  }
}

const [enrolled, probes] = [path.join(root, 'samples/enrolled'), path.join(root, 'samples/probes')];
const enrolledCount = (await imagesIn(enrolled)).length;
const truth = (await imagesIn(probes)).map(labelOf);
console.log(`\nEnd to end, default preset: ${enrolledCount} samples enrolled, ${truth.length} probes; time an image`);

const scratch = await mkdtemp(path.join(tmpdir(), 'sparseye-'));
try {
  const galleryFile = path.join(scratch, 'gallery');
  const agreed: Record<string, (string | null)[]> = {};
  for (const frontEnd of [command, nodePackage]) {
    console.log(`  ${frontEnd.name}`);
    await time('enrol and save', enrolledCount, async () => {
      await rm(galleryFile, { force: true });
      await frontEnd.enroll(galleryFile, enrolled);
    });
    for (const method of METHODS) {
      const task = `open, fit and identify by ${method}`;
      const labels = await time(task, truth.length, () => frontEnd.identify(galleryFile, probes, method));
      assert.deepEqual(labels, (agreed[method] ??= labels), 'The command and the package give different names.');
    }
  }
  for (const [method, labels] of Object.entries(agreed)) {
    const right = labels.filter((label, index) => label === truth[index]).length;
    console.log(`  Both give the same names by ${method}: ${right} of ${truth.length} right.`);
  }
} finally {
  await rm(scratch, { recursive: true });
}
