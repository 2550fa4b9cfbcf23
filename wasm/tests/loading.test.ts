import assert from 'node:assert/strict';
import { test } from 'node:test';
import { configure, Gallery, vectorUnit } from 'sparseye';

test('a module that fails to load is named, and another address can be tried', async () => {
  // No file, a file that is no module, and a module that asks for the import "a.?".
  const foreign = new URL('data:;base64,AGFzbQEAAAABBAFgAAACBwEBYQE/AAA=');
  for (const wasmUrl of [new URL('missing.wasm', import.meta.url), new URL(import.meta.url), foreign]) {
    configure({ wasmUrl });
    await assert.rejects(vectorUnit(), (error) => error.code === 'load-failed' && error.message.includes(wasmUrl.href));
  }
  configure({ wasmUrl: import.meta.resolve('sparseye/sparseye.wasm') });
  // First calls that overlap must end up in one instance of the module, or their galleries could not meet.
  const [first, unit] = await Promise.all([Gallery.create(), vectorUnit()]);
  assert.equal(unit, 'simd128');
  assert.equal((await first.merge(await Gallery.create())).added, 0);
});

test('a mistyped setting is an error', () => {
  assert.throws(() => configure({ wasmURL: 'sparseye.wasm' }), { code: 'invalid-argument' });
});
