import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Gallery } from 'sparseye';

export const root = path.join(import.meta.dirname, '../..');

export function samplePath(...parts) {
  return path.join(root, 'samples', ...parts);
}

export function enrolledPaths(label) {
  return readdirSync(samplePath('enrolled', label))
    .sort()
    .map((file) => samplePath('enrolled', label, file));
}

export function probePath(label, folder = 'probes') {
  return samplePath(folder, label, 'left-smiling-front.jpg');
}

export function probeOf(label) {
  return readFileSync(probePath(label));
}

export function facePath(label, look = 'smiling') {
  return samplePath('faces', label, `${look}-front.jpg`);
}

export const pairPath = path.join(root, 'web/samples/pair.jpg');

export function imagesOf(labels) {
  return labels.flatMap((label) => enrolledPaths(label).map((file) => ({ label, image: readFileSync(file) })));
}

export async function galleryOf(labels, preset = {}) {
  const gallery = await Gallery.create(preset);
  for (const { label, image } of imagesOf(labels)) await gallery.enroll(label, image);
  return gallery;
}

/** Every image of a folder of samples, by the name of its file. */
export function folderImages(folder) {
  return readdirSync(samplePath(folder), { recursive: true })
    .filter((file) => file.endsWith('.jpg'))
    .sort()
    .map((file) => samplePath(folder, file))
    .map((name) => ({ name, label: path.basename(path.dirname(name)), image: readFileSync(name) }));
}
