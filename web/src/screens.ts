import type { ComponentType } from 'preact';

export interface ScreenEntry {
  /** The screen answers to `#/path`, and to anything below it. */
  path: string;
  title: string;
  load: () => Promise<{ default: ComponentType }>;
}

/** In the order of the menu. The first is the opening screen. */
export const SCREENS: [ScreenEntry, ...ScreenEntry[]] = [
  { path: '', title: 'Demo', load: () => import('./screens/demo.tsx') },
  { path: 'try', title: 'Try it', load: () => import('./screens/try.tsx') },
  { path: 'gallery', title: 'Gallery', load: () => import('./screens/gallery.tsx') },
  { path: 'batch', title: 'Batch', load: () => import('./screens/batch.tsx') },
  { path: 'evaluate', title: 'Evaluate', load: () => import('./screens/evaluate.tsx') },
  { path: 'lab', title: 'Learn', load: () => import('./screens/lab.tsx') },
];
