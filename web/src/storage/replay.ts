import { Gallery } from 'sparseye';
import { photosAmong } from '../state/contents.ts';
import type { GalleryFile } from './database.ts';

export interface Change {
  before: GalleryFile;
  after: GalleryFile;
}

/** Two tabs may give one id to different photos, so a photo is known by its label and its bytes. */
async function photosByContent(gallery: Gallery): Promise<Map<string, number>> {
  const bytes = new TextDecoder('latin1');
  const photos = photosAmong(await gallery.records());
  return new Map(photos.map(({ label, crop, photo }) => [`${label}\n${bytes.decode(crop)}`, photo]));
}

/** Makes a change again on another version of the gallery: a three-way merge, which also serves to undo. */
export async function replay({ before, after }: Change, onto: GalleryFile): Promise<GalleryFile> {
  if (before === after) return onto;
  if (before === onto) return after;
  const galleries = await Promise.all([Gallery.load(before), Gallery.load(after), Gallery.load(onto)]);
  try {
    const [old, additions, target] = galleries;
    const [had, has] = [await photosByContent(old), await photosByContent(additions)];
    for (const [key, photo] of await photosByContent(target)) {
      if (had.has(key) && !has.has(key)) await target.removePhoto(photo);
    }
    for (const [key, photo] of has) {
      if (had.has(key)) await additions.removePhoto(photo);
    }
    // What the merge skips is already there, under another name.
    await target.merge(additions);
    return await target.save();
  } finally {
    for (const gallery of galleries) gallery.dispose();
  }
}
