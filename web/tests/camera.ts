// Chromium's fake camera plays a file, which it reads afresh each time the camera is turned on.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { preview } from 'sparseye';
import { press } from './browser.ts';
import { scratchFolder } from './host.ts';

const [WIDTH, HEIGHT] = [960, 540];
const film = path.join(scratchFolder(), 'camera.y4m');
export const WITH_CAMERA = {
  permissions: ['camera'],
  args: ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${film}`],
};

/** One I420 frame, with the picture in the middle and a little askew. */
function frame({ data, width, height }, sway) {
  const planes = Buffer.alloc(1.5 * WIDTH * HEIGHT);
  const within = (value, size) => Math.min(Math.max(Math.round(value + size / 2), 0), size - 1);
  for (let row = 0; row < HEIGHT; row++) {
    for (let column = 0; column < WIDTH; column++) {
      const [x, y] = [column - WIDTH / 2, row - HEIGHT / 2];
      const at = 4 * (within(y + 0.03 * sway * x, height) * width + within(x - 0.03 * sway * y + 6 * sway, width));
      const luma = 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2];
      const chroma = WIDTH * HEIGHT + (row >> 1) * (WIDTH / 2) + (column >> 1);
      planes[row * WIDTH + column] = 16 + 0.859 * luma;
      planes[chroma] = 128 + 0.496 * (data[at + 2] - luma);
      planes[chroma + (WIDTH * HEIGHT) / 4] = 128 + 0.627 * (data[at] - luma);
    }
  }
  return Buffer.concat([Buffer.from('FRAME\n'), planes]);
}

export async function putBeforeCamera(file, sway = 1) {
  const pixels = await preview(readFileSync(file), { maxSide: WIDTH });
  const frames = Array.from({ length: 11 }, (_, index) => frame(pixels, sway * Math.sin((2 * Math.PI * index) / 11)));
  writeFileSync(
    film,
    Buffer.concat([Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\n`), ...frames]),
  );
}

/** Turns the camera off first, if it is on. */
export async function sitDown(page, file, sway = 1) {
  if (await page.getByRole('button', { name: 'Turn the camera off' }).isVisible())
    await press(page, 'Turn the camera off');
  await putBeforeCamera(file, sway);
}

export async function enrolLive(page, name, file) {
  await sitDown(page, file);
  await page.getByLabel(/^Name/).fill(name);
  await press(page, 'Enrol with the camera');
  await page.locator('.chips').getByText(name).waitFor();
}

export async function identifyLive(page, file) {
  await sitDown(page, file);
  await press(page, 'Identify with the camera');
  return page.locator('.outcome .headline').innerText();
}
