// Runs the module out of memory in several ways, and says what worked afterwards. Node and the browser both load this.

/** `images` are labelled files, and `probe` is a file that shows one of their people. */
export async function exhaust({ Gallery }, images, probe) {
  const gallery = await Gallery.create();
  await gallery.enrollAll(images.slice(1));
  const [file, answer] = [await gallery.save(), await gallery.identify(probe)];
  const codes = new Set();
  const fails = (call) =>
    call.then(() => false).catch(({ code, message }) => codes.add(code === 'out-of-memory' ? code : message));
  const isSaved = async () => String(await gallery.save()) === String(file);

  // Ever smaller things fill what is left, so that the last failures come in the middle of small steps.
  const hoard = [];
  const one = await gallery.save({ photos: [1] });
  const whole = async () => hoard.push(await Gallery.load(file));
  while (!(await fails(whole())));
  while (!(await fails(Gallery.load(one).then((part) => hoard.push(part)))));
  while (!(await fails(Gallery.create().then((empty) => hoard.push(empty)))));

  const large = { width: 3000, height: 3000, data: new Uint8Array(36e6) };
  const calls = [
    () => gallery.identify(large),
    () => gallery.identify(probe, { method: 'tssr' }),
    () => gallery.enroll(images[0].label, images[0].image),
    () => gallery.withPreset({ preset: 'paper' }),
    () => gallery.merge(hoard[0]),
    () => gallery.join(hoard[0]),
  ];
  let refused = 0;
  for (const call of calls) if (await fails(call())) refused += 1;
  const savedWhileFull = await isSaved();

  for (const held of hoard) held.dispose();
  return {
    codes: [...codes],
    allRefused: refused === calls.length,
    savedWhileFull,
    sameAnswer: JSON.stringify(await gallery.identify(probe)) === JSON.stringify(answer),
    sameFile: await isSaved(),
    enrols: (await gallery.enroll(images[0].label, images[0].image)).added,
  };
}

export const SURVIVED = {
  codes: ['out-of-memory'],
  allRefused: true,
  savedWhileFull: true,
  sameAnswer: true,
  sameFile: true,
  enrols: true,
};

/** Caps each module at 64 MiB, where it would otherwise grow to 2 GiB. */
export const MEMORY_CAP = '--wasm-max-mem-pages=1024';
