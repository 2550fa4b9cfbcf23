// Test images, drawn by the browser from the samples. They serve for timing only.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from 'playwright-core';

export const samples = path.resolve(import.meta.dirname, '../../samples');

const asDataUrl = async (file: string) => `data:image/jpeg;base64,${await readFile(file, 'base64')}`;
const writeDataUrl = (file: string, url: string) => writeFile(file, url.slice(url.indexOf(',') + 1), 'base64');

/** A sample face, enlarged to 8000×6000 with grain, so that the file is as large as a camera's. */
export async function drawLargePhoto(blank: Page, file: string): Promise<void> {
  const face = await asDataUrl(path.join(samples, 'faces/001/smiling-front.jpg'));
  const url = await blank.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: 8000, height: 6000 });
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    context.drawImage(
      image,
      0,
      (6000 - (8000 * image.height) / image.width) / 2,
      8000,
      (8000 * image.height) / image.width,
    );
    const pixels = context.getImageData(0, 0, 8000, 6000);
    for (let at = 1; at < pixels.data.length; at += 4)
      pixels.data[at] = (pixels.data[at] ?? 0) + 24 * (Math.random() - 0.5);
    context.putImageData(pixels, 0, 0);
    return canvas.toDataURL('image/jpeg', 0.9);
  }, face);
  await writeDataUrl(file, url);
}

/**
 * Writes a subfolder of ten eyes for each made-up person: a sample person's, stretched in bands and mottled in a way of
 * their own, so that the gallery takes them for somebody new.
 */
export async function drawPeople(blank: Page, folder: string, count: number): Promise<void> {
  const enrolled = path.join(samples, 'enrolled');
  const labels = (await readdir(enrolled)).sort();
  for (let person = 0; person < count; person++) {
    const source = path.join(enrolled, labels[person % labels.length] ?? '');
    const eyes = await Promise.all((await readdir(source)).sort().map((name) => asDataUrl(path.join(source, name))));
    const urls = await blank.evaluate(
      async ({ eyes, seed }) => {
        let state = 1 + seed * 7919;
        const draws = Array.from({ length: 4000 }, () => (state = (state * 48271) % 2147483647) / 2147483647);
        const copies = [];
        for (const src of eyes) {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          const { width, height } = image;
          const canvas = Object.assign(document.createElement('canvas'), { width, height });
          const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
          context.drawImage(image, 0, 0);
          const [phase = 0, pitch = 0] = draws.slice(10);
          for (let x = 0; x < width; x += 2) {
            const shift = 0.03 * height * Math.sin(6.3 * phase + ((4 + 6 * pitch) * x) / width);
            context.drawImage(image, x, 0, 2, height, x, shift, 2, height);
          }
          for (let at = 20; at < 2000; at += 3) {
            const [x = 0, y = 0, shade = 0] = draws.slice(at, at + 3);
            context.fillStyle = shade < 0.5 ? '#00000014' : '#ffffff14';
            context.fillRect(x * width, y * height, width / 25, width / 25);
          }
          copies.push(canvas.toDataURL('image/jpeg', 0.9));
        }
        return copies;
      },
      { eyes, seed: person },
    );
    const target = path.join(folder, `P${String(person).padStart(3, '0')}`);
    await mkdir(target, { recursive: true });
    for (const [index, url] of urls.entries()) await writeDataUrl(path.join(target, `${index}.jpg`), url);
  }
}
