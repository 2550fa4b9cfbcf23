import createModule from '../../../../wasm/lessons/dist/lessons.mjs';

// The first message says whether the module has loaded. Each later one answers a call.
createModule().then(
  (core) => {
    addEventListener('message', ({ data }: MessageEvent<Parameters<typeof core.run>>) => {
      postMessage(core.run(...data));
    });
    postMessage({ value: 'ready' });
  },
  () => postMessage({ message: 'the lessons could not be loaded. Check the connection, and reload the page' }),
);
