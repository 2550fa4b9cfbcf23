// How names and numbers read on the page.
import type { Preset } from 'sparseye';
import type { Contents } from './state/contents.ts';

export const NO_LIVENESS = 'There is no liveness check, so a photo of a photo passes: this is not for access control.';

export const METHODS = {
  ren: {
    name: 'REN',
    title: 'Re-weighted elastic net',
    about: 'Solves a penalised fit, then solves it again with a lighter penalty on the images that mattered.',
  },
  tssr: {
    name: 'TSSR',
    title: 'Two-stage sparse representation',
    about: 'Picks a few images greedily, then codes that choice again over Ω, the gallery’s description of itself.',
  },
} as const;
export type Method = keyof typeof METHODS;

export const PRESETS: Record<Preset['preset'], { title: string; about: string }> = {
  robust: {
    title: 'Robust',
    about: 'Made for photos from another day, and to say “unknown” to strangers.',
  },
  paper: {
    title: 'Paper (teaching)',
    about:
      'A teaching and research preset, from the REN paper. It often names strangers, and often misses a photo from another day.',
  },
  pixels: {
    title: 'Pixels (teaching)',
    about: 'A teaching and research preset, from the TSSR paper: one small grey picture, of any subject.',
  },
};

export const SPACES = {
  all: 'All channels',
  gray: 'Grey',
  texture: 'Texture',
  ct: 'Cartoon + texture',
  rgb: 'RGB',
  cb: 'Chroma + brightness',
  hsv: 'HSV',
} as const;

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The core's messages are clauses, made to follow a file's name. */
export function sentence(clause: string): string {
  return capitalised(clause).replace(/\.?$/, '.');
}

export function channelTitle(name: string): string {
  return capitalised(name.replaceAll('-', ' ').replace(/\bgray\b/, 'grey'));
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number.toLocaleString('en-GB')} ${number === 1 ? one : many}`;
}

export function decimal(value: number, digits = 2): string {
  return value.toFixed(digits).replace('-', '−');
}

export function duration(milliseconds: number): string {
  if (milliseconds >= 1000) return `${decimal(milliseconds / 1000)} s`;
  return `${decimal(milliseconds, milliseconds < 10 ? 1 : 0)} ms`;
}

export function runTitle({ isSample, gallery }: Contents, method: Method): string {
  return `${isSample ? 'The sample' : 'Your'} gallery, ${METHODS[method].name}, ${gallery.preset.preset} preset.`;
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}
