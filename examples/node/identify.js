// node identify.js PEOPLE PHOTO: enrols a folder that has one subfolder for each person, and says who is in the photo.
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { Gallery } from 'sparseye';

const [people, photo] = process.argv.slice(2);
if (!people || !photo) throw new Error('usage: node identify.js PEOPLE PHOTO');

const gallery = await Gallery.create();
for (const label of await readdir(people)) {
  for (const file of await readdir(path.join(people, label))) {
    await gallery.enroll(label, await readFile(path.join(people, label, file)));
  }
}
const { label } = await gallery.identify(await readFile(photo));
console.log(label ?? 'unknown');
gallery.dispose();
