// The library as another project meets it: outside the checkout, with that project's own compiler and flags.
import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readFileSync, renameSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { execa } from 'execa';
import which from 'which';
import { probePath, root, samplePath } from '../../wasm/tests/samples.ts';
import { scratchFolder } from '../../web/tests/host.ts';
import { fewPeople } from './people.ts';

const build = path.join(root, 'build/native');
const people = fewPeople();
const cached = (name) => new RegExp(`^${name}:\\w+=(.*)`, 'm').exec(readFileSync(`${build}/CMakeCache.txt`, 'utf8'))[1];

// A machine without a compiler of its own uses the build's.
const compilers = which.sync('c++', { nothrow: true }) ? [] : ['C', 'CXX'].map((name) => `CMAKE_${name}_COMPILER`);

// It is moved after installing, so it cannot rely on where it was put.
const prefix = path.join(scratchFolder(), 'moved');
await execa`cmake --install ${build} --prefix ${prefix}-from`;
renameSync(`${prefix}-from`, prefix);

/** A copy of the example, with a program beside it that passes matrices both ways. */
async function configuredProject(...settings) {
  const folder = scratchFolder();
  cpSync(path.join(root, 'examples/cpp'), folder, { recursive: true });
  cpSync(path.join(import.meta.dirname, 'matrices.cpp'), path.join(folder, 'matrices.cpp'));
  appendFileSync(
    path.join(folder, 'CMakeLists.txt'),
    'add_executable(matrices matrices.cpp)\ntarget_link_libraries(matrices sparseye::sparseye)\n',
  );
  const run = execa({ cwd: folder });
  await run`cmake -B build -G Ninja ${settings} ${compilers.map((name) => `-D${name}=${cached(name)}`)}`;
  return run;
}

test('find_package works for a program built for this processor’s widest vectors', async () => {
  const run = await configuredProject(`-DCMAKE_PREFIX_PATH=${prefix}`, '-DCMAKE_CXX_FLAGS=-march=native');
  await run`cmake --build build`;
  assert.equal((await run`build/identify ${people} ${probePath('007')}`).stdout, '007');
  assert.equal((await run`build/identify ${people} ${probePath('022', 'strangers')}`).stdout, 'unknown');
  await assert.rejects(run`build/identify ${people} CMakeLists.txt`, { exitCode: 1, stderr: /image/ });
  assert.equal((await run`build/matrices`).stdout, '3 17 40');
});

test('add_subdirectory builds the library, optimised, and nothing else', async () => {
  const run = await configuredProject(
    `-DSPARSEYE_SOURCE=${root}`,
    `-DCMAKE_PREFIX_PATH=${cached('CMAKE_PREFIX_PATH')}`,
  );
  const commands = (await run({ lines: true })`ninja -C build -t commands`).stdout;
  const targets = new Set(commands.flatMap((command) => /CMakeFiles\/(\w+)\.dir/.exec(command)?.[1] ?? []));
  assert.deepEqual([...targets].sort(), ['identify', 'matrices', 'sparseye_core']);
  assert.match(
    commands.find((command) => command.endsWith('/gallery.cpp')),
    /-O3/,
  );
  // Compiling the whole library again would take minutes, and show little more.
  await run`ninja -C build CMakeFiles/identify.dir/identify.cpp.o`;
});

test('the installed command needs nothing of the toolchain, and comes with its notices', async () => {
  const command = path.join(prefix, 'bin/sparseye');
  const run = execa({ cwd: scratchFolder(), extendEnv: false, env: {} });
  await run`${command} enroll people.gallery ${people}`;
  assert.match((await run`${command} identify people.gallery ${samplePath('probes/007')}`).stdout, /\s007\b/);
  if (process.platform === 'linux') {
    const { stdout } = await run({ env: { LD_TRACE_LOADED_OBJECTS: '1' } })`${command}`;
    for (const [, library] of stdout.matchAll(/=> (\S+)/g)) assert.match(library, /^(\/usr)?\/lib.*\/lib[cm]\.so/);
    assert.ok(!readFileSync(command).includes(path.resolve(cached('CMAKE_CXX_COMPILER'), '../../lib\0')));
  }

  const notice = readFileSync(path.join(prefix, 'share/doc/sparseye/NOTICE.txt'), 'utf8');
  for (const holder of ['Intel Corporation', 'DeBruine', 'Yann Collet', 'Sam Leffler', 'Robert Gamble', 'Cincinnati']) {
    assert.ok(notice.includes(holder), holder);
  }
});
