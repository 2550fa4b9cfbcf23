import type { ScreenEntry } from '../screens.ts';

export interface LessonEntry extends ScreenEntry {
  /** For the row of links. */
  short: string;
  about: string;
  /** Two paths, on a 120×60 grid, that sketch the lesson. */
  sketch: [quiet: string, bold: string];
}

export const LESSONS: LessonEntry[] = [
  {
    path: 'sparse',
    title: 'Why ℓ₁ is sparse',
    short: 'Why ℓ₁',
    about: 'Drag the data, and watch the answer catch on a corner.',
    sketch: ['M8 34h104M42 6v52M65.5 36.6a22 13 -35 0 0 36-25.2a22 13 -35 0 0-36 25.2', 'M42 12l22 22-22 22-22-22z'],
    load: () => import('./lessons/sparse.tsx'),
  },
  {
    path: 'spikes',
    title: 'Spikes',
    short: 'Spikes',
    about: 'Recover a long signal from few measurements, until it suddenly fails.',
    sketch: ['M8 30h104M26 30v-4M44 30v5M68 30v-3M92 30v4', 'M18 30V8M36 30v22M54 30V8M60 30V8M82 30v22M102 30V8'],
    load: () => import('./lessons/spikes.tsx'),
  },
  {
    path: 'reweighting',
    title: 'Reweighting',
    short: 'Reweighting',
    about: 'Let each answer set the next penalty, and meet a pair of twins.',
    sketch: ['M8 40h104M78 40l34 14M94 40l18-4', 'M12 40l36-14 30-8 34-12M48 40l30-10 34-8'],
    load: () => import('./lessons/reweighting.tsx'),
  },
  {
    path: 'race',
    title: 'Solver race',
    short: 'Race',
    about: 'Any solvers on one problem, by iteration and by the clock.',
    sketch: ['M10 6v48h102M14 10c50 2 76 8 96 28', 'M14 10c16 0 24 8 26 40M14 10c36 0 56 10 64 40'],
    load: () => import('./lessons/race.tsx'),
  },
  {
    path: 'channels',
    title: 'Cartoon, texture and colour',
    short: 'Channels',
    about: 'Part shapes from detail, and see what survives a change of light.',
    sketch: [
      'M60 4v52M70 17l3-7M80 20l5-7M89 24l6-6',
      'M22 32c22-22 54-22 76 0c-22 20-54 20-76 0M50 31a10 10 0 1 0 20 0a10 10 0 1 0-20 0',
    ],
    load: () => import('./lessons/channels.tsx'),
  },
  {
    path: 'name',
    title: 'From code to name',
    short: 'Name',
    about: 'Build an eye from other eyes, then spoil it and watch the votes.',
    sketch: ['M16 52V12M28 52V10M40 52V14M64 52V10M76 52V13M88 52V10M100 52V12', 'M52 52V40M46 24l6 7 6-7'],
    load: () => import('./lessons/name.tsx'),
  },
  {
    path: 'stages',
    title: 'Two stages',
    short: 'Two stages',
    about: 'Watch a gallery describe itself, and see where the time goes.',
    sketch: ['M34 4h52v52H34zM52 12h.1M42 22h.1M78 38h.1M68 48h.1M72 16h.1', 'M40 10l40 40'],
    load: () => import('./lessons/stages.tsx'),
  },
  {
    path: 'strangers',
    title: 'Strangers',
    short: 'Strangers',
    about: 'Drag a threshold, and learn why “accuracy” flatters.',
    sketch: ['M8 52c18 0 18-38 32-38s14 38 32 38M60 4v52', 'M50 52c18 0 18-32 31-32s13 32 31 32'],
    load: () => import('./lessons/strangers.tsx'),
  },
];
