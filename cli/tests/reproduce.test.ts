import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { workspace } from './sparseye.ts';

const pad = (number, digits) => String(number).padStart(digits, '0');

/** Each person is a pattern of stripes, and each of their images a small change to it. */
function stripes(person, image) {
  const pixel = (_, i) => 128 + 90 * Math.sin((i % 16) * person * 0.4) + 25 * Math.sin(i * i * (image + 0.3));
  return Buffer.concat([Buffer.from('P5 16 16 255\n'), Buffer.from(Array.from({ length: 256 }, pixel))]);
}

/** Three people with eight images each. The command goes by a file's content, so PGM serves under any extension. */
function madeUpSet(name, extras = []) {
  const files = Object.fromEntries(extras.map((extra, i) => [`set/${extra}`, stripes(1, 20 + i)]));
  for (const person of [1, 2, 3]) {
    for (let image = 1; image <= 8; image++) files[`set/${name(person, image)}`] = stripes(person, image);
  }
  return files;
}

/** The numbers that we measured in the first table row of this name. */
const row = (text, name) =>
  text
    .split('\n')
    .find((line) => line.startsWith(`| ${name} `))
    .split('|')
    .slice(2, -1)
    .map(parseFloat);

test('with no folder it runs on what is built in, from anywhere, and writes one page', async () => {
  const { run, file } = workspace();
  const only = 'ren-figure-2,ren-figure-3,ren-figure-4,ren-table-2,tssr-table-4';
  const { stdout, stderr } = await run('reproduce', '--repeats', '1', '--only', only);
  const [[ren], [lasso]] = [row(stdout, 'REN'), row(stdout, 'Lasso')];
  assert.ok(ren < 4.5 && ren < lasso, stdout);
  assert.ok(row(stdout, 'The robust preset')[0] > 90, stdout);
  assert.deepEqual(row(stdout, 'TSSR'), row(stdout, 'CoSaMP'), 'independent atoms make Ω the identity');
  assert.match(stderr, /ren-table-2: Park SIFT/);

  const page = readFileSync(file('reproduction.html'), 'utf8');
  const exhibits = [...page.matchAll(/<h2[^>]*>([^:]+):/g)].map(([, name]) => name).join(', ');
  const ofRen = 'REN Figure 2, REN Figure 3, REN Figure 4, REN Table 2, REN Figure 5, REN Table 3';
  assert.equal(exhibits, `${ofRen}, TSSR Table 4, TSSR Figure 2`);
  assert.match(page, /CC BY 4\.0/);
  assert.doesNotMatch(page, /src="(?!data:)|<script|\bnan\b(?![^<]*")/);
});

const orl = (person, image) => `s${person}/${image}.pgm`;
const layouts = [
  ['UBIRIS.v2', (p, i) => `Part1/C${2 * p - 1}_S1_I${i}.tiff`, ['Part1/C2_S1_I1.tiff', 'Part1/C1_S2_I1.tiff']],
  ['UBIPr', (p, i) => `C${2 * p - 1}_S1_I${i}.jpg`, ['C2_S1_I1.jpg']],
  ['UBIPr', (p, i) => `left/p00${p}/s1-0${i}.jpg`, ['right/p001/s1-01.jpg', 'left/p001/s2-01.jpg']],
  ['PIE', (p, i) => `0400${p}/illum/27_0${i}.ppm`, ['04001/illum/22_01.ppm']],
  ['AR', (p, i) => `M-00${p}-${pad(i < 8 ? i : 14, 2)}.bmp`, ['M-001-08.bmp', 'M-001-26.bmp']],
  ['PolyU', (p, i) => `PolyU_00${p}_${i < 5 ? 'F' : 'S'}_0${i}.bmp`, []],
  [
    'Yale B',
    (p, i) => `yaleB0${p}/yaleB0${p}_P00A+00${i}E-20.pgm`,
    ['yaleB01/yaleB01_P00_Ambient.pgm', 'yaleB01/yaleB01_P00A+050E+00.pgm.bad'],
  ],
  ['ORL', orl, []],
];

for (const [name, naming, unused] of layouts) {
  test(`${naming(1, 1)} is of ${name}`, async () => {
    const { run } = workspace(madeUpSet(naming, unused));
    const { stdout } = await run('reproduce', 'set', '--repeats', '1', '--only', 'tssr-table-1');
    assert.ok(stdout.includes(`${name}, 24 images of 3 people`), stdout);
    assert.deepEqual(row(stdout, 'TSSR'), [100, 100, 100]);
  });
}

test("a set gets its own protocol, and the report shows none of the set's images", async () => {
  const { run, file } = workspace(madeUpSet(orl));
  const { stdout } = await run('reproduce', 'set', '--repeats', '1', '--probes', '2', '--out', 'new/orl.html');
  assert.deepEqual(stdout.match(/(?<=## )[^:]+/g), ['TSSR Table 1', 'TSSR Table 2', 'TSSR Table 3']);
  assert.match(stdout, /1-2 \(1-30\)/);
  assert.doesNotMatch(readFileSync(file('new/orl.html'), 'utf8'), /<img/);
});

test('a damaged image is named and counted, and the rest go on', async () => {
  const { attempt } = workspace({ ...madeUpSet(orl), 'set/s1/9.pgm': 'P5 16' });
  const { stdout, stderr, exitCode } = await attempt('reproduce', 'set', '--repeats', '1');
  assert.match(stderr, /9\.pgm: left out/);
  assert.match(stdout, /24 images of 3 people \(1 more could not be used\)/);
  assert.equal(exitCode, 1);
});

test('another folder needs --only, and a bad option is refused before the run', async () => {
  const { attempt, run, file } = workspace(madeUpSet((person, image) => `person ${person}/${image}.png`));
  assert.match((await attempt('reproduce', 'set')).stderr, /not named as in .* --only/);
  assert.match((await attempt('reproduce', '--repeats', '0')).stderr, /repeats is 0/);
  assert.match((await attempt('reproduce', '--out', 'set')).stderr, /must end in \.html/);
  assert.equal(existsSync(file('reproduction.html')), false);
  assert.match((await run('reproduce', '--only', 'tssr-table-3', 'set')).stdout, /set, 24 images of 3 people/);
});
