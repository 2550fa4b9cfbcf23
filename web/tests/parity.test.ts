// The command, Node and the page each write a gallery of the same files, and each identifies with all three galleries.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { Gallery } from 'sparseye';
import { enrolledPaths, galleryOf, probePath, root } from '../../wasm/tests/samples.ts';
import { choose, downloaded, enrol, expectPeople, goTo, openSite, press, upload } from './browser.ts';
import { scratchFolder } from './host.ts';

const PEOPLE = ['001', '002', '005', '007', '009', '011', '013', '016', '018', '020'];
const PROBES = [probePath('002'), probePath('013'), probePath('016'), probePath('022', 'strangers')];
const METHODS = ['ren', 'tssr'];
// Native and WebAssembly builds round differently. For scale, the threshold is 1.
const SCORE_TOLERANCE = 5e-3;

function command(...args) {
  return execFileSync(path.join(root, 'build/native/sparseye'), args, { encoding: 'utf8', stdio: 'pipe' });
}

const writers = {
  command(file) {
    for (const label of PEOPLE) command('enroll', file, ...enrolledPaths(label), '--label', label);
  },
  async node(file) {
    writeFileSync(file, await (await galleryOf(PEOPLE)).save());
  },
  async page(file, page) {
    for (const label of PEOPLE) await enrol(page, label, enrolledPaths(label));
    writeFileSync(file, await downloaded(page, 'Export'));
  },
};

// Each gives one result for every probe and method, the methods varying fastest.
const readers = {
  command(file) {
    return PROBES.flatMap((probe) =>
      METHODS.map((method) => JSON.parse(command('identify', file, probe, '--method', method, '--json'))),
    );
  },
  async node(file) {
    const gallery = await Gallery.load(readFileSync(file));
    return Promise.all(
      PROBES.flatMap((probe) => METHODS.map((method) => gallery.identify(readFileSync(probe), { method }))),
    );
  },
  async page(file, page) {
    await goTo(page, 'Gallery');
    await Promise.all([page.waitForEvent('load'), press(page, 'Erase everything')]);
    await choose(page, 'Import a file', file);
    await expectPeople(page, PEOPLE);
    await goTo(page, 'Demo');
    const results = [];
    for (const probe of PROBES) {
      for (const [index, name] of (await upload(page, probe)).entries()) {
        const candidates = await page.locator(`.${METHODS[index]} .candidates li`).evaluateAll((rows) =>
          rows.map((row) => ({
            label: row.querySelector('.name').textContent,
            score: Number(row.querySelector('data').value),
          })),
        );
        results.push({ label: name === 'Unknown' ? null : name, candidates });
      }
    }
    return results;
  },
};

function ranking({ label, candidates }) {
  return [label, ...candidates.map((candidate) => candidate.label)];
}

function scores(results) {
  return results.flatMap(({ candidates }) => candidates.map(({ score }) => score));
}

test('every front end gives the same answers with every front end’s gallery', async (t) => {
  const folder = scratchFolder();
  const page = await openSite(t);
  await goTo(page, 'Gallery');

  const fileOf = (writer) => path.join(folder, `${writer}.gallery`);
  for (const [writer, write] of Object.entries(writers)) await write(fileOf(writer), page);
  const expected = readers.command(fileOf('command'));
  assert.equal(expected[0].label, '002');

  for (const writer of Object.keys(writers)) {
    for (const [reader, read] of Object.entries(readers)) {
      await t.test(`written by ${writer}, read by ${reader}`, async (t) => {
        const results = await read(fileOf(writer), page);
        assert.deepEqual(results.map(ranking), expected.map(ranking));
        const worst = Math.max(...scores(results).map((score, at) => Math.abs(score - scores(expected)[at])));
        t.diagnostic(`largest difference in score: ${worst}`);
        assert.ok(worst <= SCORE_TOLERANCE);
      });
    }
  }
});
