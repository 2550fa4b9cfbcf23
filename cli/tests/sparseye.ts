import { mkdirSync, mkdtempSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { after } from 'node:test';
import { execa } from 'execa';

const root = path.resolve(import.meta.dirname, '../..');
export const program = path.join(root, 'build/native/sparseye');
export const samples = path.join(root, 'samples');

export const enrolled = (person, view = '') => path.join(samples, 'enrolled', person, view && `left-${view}.jpg`);
export const probe = (person) => path.join(samples, 'probes', person, 'left-smiling-front.jpg');

/** A scratch folder, and the command run inside it. Each file is text or bytes, or `{ from: path }`. */
export function workspace(files = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), 'sparseye-'));
  after(() => rmSync(folder, { recursive: true }));
  const file = (name) => path.join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(file(name)), { recursive: true });
    if (content.from) copyFileSync(content.from, file(name));
    else writeFileSync(file(name), content);
  }

  const run = (...args) => execa(program, args, { cwd: folder });
  const attempt = (...args) => execa(program, args, { cwd: folder, reject: false });
  const json = async (...args) => jsonLines((await run(...args, '--json')).stdout);
  const labels = async (gallery = 'g') => (await json('list', gallery))[0].records.map((record) => record.label);
  return { folder, file, run, attempt, json, labels };
}

export const jsonLines = (text) => text.split('\n').map((line) => JSON.parse(line));
