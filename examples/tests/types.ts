// Compiled against the installed package. A line under @ts-expect-error must be refused.
import { configure, decompose, type ErrorCode, Gallery, solve, SparseyeError } from 'sparseye';

type Same<One, Other> = (<T>() => T extends One ? 1 : 2) extends <T>() => T extends Other ? 1 : 2 ? true : false;

const image = new Uint8Array();
const matrix = { rows: 1, columns: 1, data: [1] };
const gallery = await Gallery.create({ preset: 'paper', space: 'gray' });
export const answer = await gallery.identify(image, { method: 'tssr', details: true });
export const bare = await gallery.records({ crops: false });
export const error = new SparseyeError('internal', '');

export const exact: [
  Same<typeof answer.label, string | null>,
  Same<typeof answer.people, string[]>,
  Same<keyof (typeof bare)[number], 'id' | 'label' | 'photo'>,
  Same<typeof error.code, ErrorCode>,
] = [true, true, true, true];

// @ts-expect-error A mistyped option.
await gallery.identify(image, { metod: 'ren' });
// @ts-expect-error A mistyped value.
await solve(matrix, matrix, { solver: 'laso' });
// @ts-expect-error A mistyped option further down.
await decompose(image, { tv: { lamda: 1 } });
// @ts-expect-error Another preset's option.
await Gallery.create({ preset: 'pixels', space: 'gray' });
// @ts-expect-error A path is no image.
await gallery.enroll('ada', 'ada.jpg');
// @ts-expect-error A mistyped setting.
configure({ wasmURL: '' });
