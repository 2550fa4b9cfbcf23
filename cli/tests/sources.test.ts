import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { test } from 'node:test';
import { probe, workspace } from './sparseye.ts';

const images = { 'data/eyes/a.jpg': { from: probe('001') }, 'data/eyes/b é.jpg': { from: probe('002') } };

const lists = {
  plain: 'path,label\neyes/a.jpg,007\neyes/b é.jpg,"Lee, Zoë"\n',
  'a byte-order mark and CRLF': '\ufeffpath,label\r\neyes/a.jpg,007\r\neyes/b é.jpg,"Lee, Zoë"',
  'CR line ends': 'path,label\reyes/a.jpg,007\reyes/b é.jpg,"Lee, Zoë"\r',
  semicolons: 'sep=;\n"path";"label"\neyes/a.jpg;007\neyes/b é.jpg;Lee, Zoë\n',
  tabs: 'path\tlabel\neyes/a.jpg\t007\neyes/b é.jpg\tLee, Zoë\n',
  'a title, empty rows and spaces': 'My eyes,,\n\n Path , LABEL,\n,,\neyes/a.jpg , 007,\n\neyes/b é.jpg, "Lee, Zoë",\n',
  'other columns': 'label,note,path\n007,"two\nlines",eyes/a.jpg\n"Lee, Zoë",,eyes/b é.jpg\n',
  backslashes: 'path,label\neyes\\a.jpg,007\n.\\eyes\\b é.jpg,"Lee, Zoë"\n',
  'accents apart': 'path,label\neyes/a.jpg,007\neyes/b é.jpg,"Lee, Zoë"\n'.normalize('NFD'),
  'the header repeated': 'path,label\neyes/a.jpg,007\npath,label\neyes/b é.jpg,"Lee, Zoë"\n',
};
for (const [name, list] of Object.entries(lists)) {
  test(`a list is read: ${name}`, async () => {
    const { run, labels } = workspace({ ...images, 'data/list.CSV': list });
    await run('enroll', 'g', 'data/list.CSV');
    assert.deepEqual(await labels(), ['007', 'Lee, Zoë']);
  });
}

for (const [list, message] of [
  ['eyes/a.jpg,ada\n', /header row/],
  ['path,label\n', /no images/],
  ['path\neyes/a.jpg\n', /label column/],
  ['path,label,label\neyes/a.jpg,ada,bob\n', /line 1 has two columns named label/],
  ['path,label\neyes/a.jpg,Lee, Zoë\n', /line 2 has more cells/],
  ['path,label\neyes/a.jpg,ada\n,bob\n', /line 3 has no path/],
  ['path,label\neyes/a.jpg,"ada\neyes/b é.jpg,bob\n', /line 2 has a stray or unclosed quot/],
  [Buffer.from('\ufeffpath,label\neyes/a.jpg,ada\n', 'utf16le'), /CSV UTF-8/],
  [Buffer.from('path,label\neyes/a.jpg,Zoë\n', 'latin1'), /UTF-8/],
]) {
  test(`a list is refused: ${message.source}`, async () => {
    const result = await workspace({ ...images, 'data/list.csv': list }).attempt('enroll', 'g', 'data/list.csv');
    assert.equal(result.exitCode, 1);
    assert.match(result.stderr, message);
  });
}

test('probes need no label', async () => {
  const { run, json } = workspace({ ...images, 'data/list.csv': 'path\neyes/b é.jpg\neyes/a.jpg\n' });
  await run('enroll', 'g', 'data');
  const paths = (await json('identify', 'g', 'data/list.csv')).map((result) => result.path);
  assert.deepEqual(paths, ['data/eyes/b é.jpg', 'data/eyes/a.jpg']);
});

test('a folder is read as people keep it', async () => {
  const { run, file, labels } = workspace({
    'people/Zoë Lee/IMG 1.JPG': { from: probe('001') },
    'people/Zoë Lee/2024/old.png': { from: probe('002') },
    'people/Zoë Lee/._IMG 1.JPG': 'resource fork',
    'people/Zoë Lee/Thumbs.db': 'thumbnails',
    'people/李/a.jpeg': { from: probe('003') },
    'people/.DS_Store': 'view settings',
    'people/__MACOSX/李/a.jpeg': 'resource fork',
    'people/notes.txt': 'notes',
  });
  mkdirSync(file('people/empty'));
  symlinkSync('..', file('people/李/up'));
  const { stderr } = await run('enroll', 'g', 'people/');
  assert.equal(stderr, 'Skipped people/notes.txt: not named as an image');
  assert.deepEqual(await labels(), ['Zoë Lee', 'Zoë Lee', '李']);
});

test('an image outside every subfolder is reported, not guessed at', async () => {
  const { attempt, labels } = workspace({ ...images, 'data/loose.jpg': { from: probe('003') } });
  const result = await attempt('enroll', 'g', 'data');
  assert.equal(result.exitCode, 1);
  assert.match(result.stderr, /loose\.jpg: it has no label/);
  assert.deepEqual(await labels(), ['eyes', 'eyes']);
});

test('a folder named on macOS and a typed name are one person', async () => {
  const apart = 'Zoë 한'.normalize('NFD');
  const { run, attempt, labels } = workspace({
    [`people/${apart}/a.jpg`]: { from: probe('001') },
    'b.jpg': { from: probe('002') },
  });
  await run('enroll', 'g', 'people', '--label', 'Zoë 한');
  await run('enroll', 'g', 'b.jpg', '--label', apart);
  assert.deepEqual(await labels(), ['Zoë 한', 'Zoë 한']);
  assert.match((await attempt('calibrate', 'g', '--strangers', 'people')).stderr, /is enrolled/);
});
