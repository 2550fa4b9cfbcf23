/** How a series is drawn. Each has a dash or a symbol of its own, so colour is never the only cue. */
export interface Pen {
  colour: string;
  dash?: string;
  symbol?: 'dot' | 'ring' | 'square' | 'diamond' | 'triangle' | 'cross';
}

// The colours are defined in lab.css.
export const INK = 'var(--ink)';
export const MUTED = 'var(--muted)';
export const FAINT = 'var(--faint)';
export const CARD = 'var(--card)';
export const BLUE = 'var(--blue)';
export const ORANGE = 'var(--orange)';
export const GREEN = 'var(--green)';
export const PURPLE = 'var(--purple)';

export const TRUTH: Pen = { colour: INK, symbol: 'ring' };

const COLOURS = [BLUE, ORANGE, GREEN, PURPLE, INK];
const DASHES = ['none', '7 4', '2 3', '10 3 2 3'];
const SYMBOLS = ['dot', 'square', 'triangle', 'diamond', 'cross', 'ring'] as const;

/** The three lists go round at different rates, so no two of the first sixty pens are alike. */
export function nthPen(index: number): Pen {
  return {
    colour: COLOURS[index % COLOURS.length] ?? INK,
    dash: DASHES[index % DASHES.length],
    symbol: SYMBOLS[index % SYMBOLS.length],
  };
}
