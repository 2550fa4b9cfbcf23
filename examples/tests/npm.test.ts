// The package as another project meets it: packed, and installed outside the checkout.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { after, test } from 'node:test';
import { execa } from 'execa';
import { chromium } from 'playwright-core';
import { Gallery } from 'sparseye';
import { build, createServer } from 'vite';
import webpack from 'webpack';
import { facePath, probePath, root } from '../../wasm/tests/samples.ts';
import { openTab, press } from '../../web/tests/browser.ts';
import { putBeforeCamera, WITH_CAMERA } from '../../web/tests/camera.ts';
import { host, scratchFolder } from '../../web/tests/host.ts';
import { fewPeople } from './people.ts';

const FROM_LAZY_PARTS = [90, 90, 4];

const read = (...parts) => readFileSync(path.join(...parts), 'utf8');
// What `npm test` tells its scripts about this checkout must not reach the other project.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name)));
const within = (cwd) => execa({ cwd, env, extendEnv: false });

async function projectWith(source) {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }');
  await within(folder)`npm install --offline ${source}`;
  for (const example of ['node', 'kiosk']) cpSync(path.join(root, 'examples', example), folder, { recursive: true });
  cpSync(path.join(import.meta.dirname, 'lazy_parts.js'), path.join(folder, 'lazy_parts.js'));
  appendFileSync(path.join(folder, 'kiosk.js'), "import './lazy_parts.js';\n");
  return folder;
}

async function expectNodeToIdentify(folder) {
  assert.equal((await within(folder)`node identify.js ${fewPeople()} ${probePath('007')}`).stdout, '007');
  const script = 'import("./lazy_parts.js").then(() => useLazyParts()).then(JSON.stringify).then(console.log)';
  assert.deepEqual(JSON.parse((await within(folder)`node -e ${script}`).stdout), FROM_LAZY_PARTS);
}

/** This package's manifest in a git repository, where building copies this checkout's build, to save minutes. */
async function repository() {
  const folder = scratchFolder();
  const { devDependencies, ...manifest } = JSON.parse(read(root, 'package.json'));
  assert.ok(devDependencies && !manifest.dependencies);
  manifest.scripts.task = `mkdir -p wasm && cp -R '${root}/wasm/dist' wasm && true`;
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify(manifest));
  for (const file of ['scripts/prepare.sh', '.gitignore', 'LICENSE'])
    cpSync(path.join(root, file), path.join(folder, file));
  const run = within(folder);
  await run`git init`;
  await run`git add .`;
  await run`git -c user.name=test -c user.email=test@localhost commit -m test`;
  return folder;
}

const clone = await repository();
await within(clone)`npm install --offline`;
const builtByInstall = existsSync(path.join(clone, 'wasm'));
const tarball = path.join(clone, (await within(clone)`npm pack --silent`).stdout);
const project = await projectWith(tarball);

const gallery = await Gallery.create();
for (const label of ['001', '004']) await gallery.enroll(label, readFileSync(facePath(label, 'neutral')));
const galleryFile = await gallery.save();

await putBeforeCamera(facePath('004'));
const browser = await chromium.launchPersistentContext('', {
  executablePath: process.env.CHROMIUM_PATH,
  ...WITH_CAMERA,
});
browser.setDefaultTimeout(120_000);
after(() => browser.close());

async function expectGreeting(url) {
  const page = await openTab(browser, url);
  await press(page, 'Greet me');
  assert.equal(await page.getByText(/Hello|Error/).innerText(), 'Hello, 004');
  assert.deepEqual(await page.evaluate(() => window.useLazyParts()), FROM_LAZY_PARTS);
  await page.close();
}

async function expectStaticKiosk(t, folder) {
  writeFileSync(path.join(project, folder, 'people.gallery'), galleryFile);
  const server = await host(project);
  t.after(server.close);
  await expectGreeting(`${server.origin}/${folder}/`);
  return server.log.map(({ url }) => url);
}

test('a plain install in a clone builds nothing', () => assert.ok(!builtByInstall));

test('the packed package runs in Node, and holds its notices', async () => {
  await expectNodeToIdentify(project);
  const installed = path.join(project, 'node_modules/sparseye');
  assert.deepEqual(readdirSync(installed).sort(), ['LICENSE', 'package.json', 'wasm']);
  assert.match(read(installed, 'wasm/dist/NOTICE.txt'), /DeBruine[^]*Intel Corporation[^]*Yann Collet[^]*Emscripten/);
});

test('it installs from a git address', async () => expectNodeToIdentify(await projectWith(`git+file://${clone}`)));

test('its types are exact, with and without those of a browser', async () => {
  cpSync(path.join(import.meta.dirname, 'types.ts'), path.join(project, 'types.ts'));
  const tsc = [
    '--noEmit',
    '--strict',
    '--exactOptionalPropertyTypes',
    '--skipDefaultLibCheck',
    '--target',
    'es2022',
    'types.ts',
  ];
  const run = within(project);
  await run`tsc ${tsc} --module preserve --lib es2022,dom`;
  await run`tsc ${tsc} --module nodenext --lib es2022 --types node --typeRoots ${root}/node_modules/@types`;
});

test('the kiosk works as plain modules', (t) => expectStaticKiosk(t, '.'));

test('the kiosk works when Vite builds it, with no settings for the package', async (t) => {
  await build({ root: project, base: './', logLevel: 'error', build: { outDir: 'vite' } });
  assert.ok(!(await expectStaticKiosk(t, 'vite')).some((url) => url.includes('node_modules')));
});

test('the kiosk works on Vite’s development server', async (t) => {
  writeFileSync(path.join(project, 'people.gallery'), galleryFile);
  const server = await createServer({ root: project, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
  t.after(() => server.close());
  await server.listen();
  await expectGreeting(server.resolvedUrls.local[0]);
});

test('the kiosk works when webpack builds it, with no settings for the package', async (t) => {
  const output = { path: path.join(project, 'webpack'), filename: 'kiosk.js' };
  const settings = {
    context: project,
    mode: 'production',
    entry: './kiosk.js',
    output,
    performance: false,
    optimization: { minimize: false },
  };
  const stats = await new Promise((resolve) => webpack(settings, (_, result) => resolve(result)));
  assert.equal(stats.toString({ all: false, errors: true, warnings: true }), '');
  cpSync(path.join(project, 'index.html'), path.join(output.path, 'index.html'));
  assert.ok(!(await expectStaticKiosk(t, 'webpack')).some((url) => url.includes('node_modules')));
});
