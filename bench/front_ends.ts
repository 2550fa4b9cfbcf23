// The same tasks through the command and through the npm package, from files to files.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { decompose, evaluate, Gallery, vectorUnit } from 'sparseye';

export const root = path.resolve(import.meta.dirname, '..');

export type Method = 'ren' | 'tssr';
export type Preset = 'robust' | 'paper';

export interface FrontEnd {
  name: string;
  /** Creates the gallery file, or adds to it. A source is an image, or a folder with one subfolder a person. */
  enroll(galleryFile: string, source: string, preset: Preset): Promise<unknown>;
  /** Each image's best candidate. */
  identify(galleryFile: string, source: string, method: Method): Promise<string[]>;
  decompose(image: string, scratch: string): Promise<unknown>;
  evaluate(folder: string): Promise<unknown>;
}

export async function imagesIn(source: string): Promise<string[]> {
  if (source.endsWith('.jpg')) return [source];
  const names = (await readdir(source, { recursive: true })).filter((name) => name.endsWith('.jpg'));
  return names.sort().map((name) => path.join(source, name));
}

export const labelOf = (file: string) => path.basename(path.dirname(file));

/** The least time of a few runs in milliseconds, and the last one's answer. */
export async function time<Answer>(runs: number, work: () => Promise<Answer>): Promise<[number, Answer]> {
  const start = performance.now();
  const answer = await work();
  const milliseconds = performance.now() - start;
  if (runs === 1) return [milliseconds, answer];
  const [best, last] = await time(runs - 1, work);
  return [Math.min(best, milliseconds), last];
}

export function printRow(task: string, ...cells: (number | string)[]): void {
  const texts = cells.map((cell) => (typeof cell === 'string' ? cell : cell.toFixed(cell < 100 ? 1 : 0)));
  console.log(`  ${task.padEnd(44)}${texts.map((text) => text.padStart(10)).join('')}`);
}

// An image that is turned away sets the exit status, and is part of the work all the same.
const sparseye = (...args: string[]) =>
  execa(path.join(root, 'build/native/sparseye'), args, { lines: true, reject: false });

interface Answer {
  candidates?: { label: string }[];
}
const bestOf = (answer: Answer) => answer.candidates?.[0]?.label ?? '';

function unlessUnusable(error: unknown): Answer {
  if ((error as { code?: string }).code !== 'unusable-image') throw error;
  return {};
}

export const command: FrontEnd = {
  name: `The command, ${(await sparseye('--version')).stdout.join()}`,
  enroll(galleryFile, source, preset) {
    const label = source.endsWith('.jpg') ? ['--label', labelOf(source)] : [];
    return sparseye('enroll', galleryFile, source, '--preset', preset, '--threads=1', ...label);
  },
  async identify(galleryFile, source, method) {
    const { stdout } = await sparseye('identify', galleryFile, source, '--method', method, '--json', '--threads=1');
    return stdout.map((line) => bestOf(JSON.parse(line) as Answer));
  },
  decompose: (image, scratch) => sparseye('decompose', image, '--out', scratch),
  evaluate: (folder) => sparseye('evaluate', folder, '--leave-one-out', '--threads=1'),
};

export const nodePackage: FrontEnd = {
  name: `The package in Node ${process.versions.node} (${await vectorUnit()})`,
  async enroll(galleryFile, source, preset) {
    const gallery = await (existsSync(galleryFile)
      ? Gallery.load(await readFile(galleryFile))
      : Gallery.create({ preset }));
    for (const file of await imagesIn(source))
      await gallery.enroll(labelOf(file), await readFile(file)).catch(unlessUnusable);
    await writeFile(galleryFile, await gallery.save());
    gallery.dispose();
  },
  async identify(galleryFile, source, method) {
    const gallery = await Gallery.load(await readFile(galleryFile));
    const labels = [];
    for (const file of await imagesIn(source)) {
      labels.push(bestOf(await gallery.identify(await readFile(file), { method }).catch(unlessUnusable)));
    }
    gallery.dispose();
    return labels;
  },
  decompose: async (image) => decompose(await readFile(image)),
  async evaluate(folder) {
    const files = await imagesIn(folder);
    const images = await Promise.all(
      files.map(async (file) => ({ label: labelOf(file), image: await readFile(file) })),
    );
    return evaluate({ images });
  },
};
