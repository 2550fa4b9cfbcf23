import { useContext } from 'preact/hooks';
import type { TwoStages } from '../core/experiments.ts';
import { Scales } from './marks.tsx';
import { BLUE, ORANGE, type Pen } from './pens.ts';

export const SIGNS = {
  Positive: { colour: BLUE, symbol: 'square' },
  Negative: { colour: ORANGE, symbol: 'diamond' },
} satisfies Record<string, Pen>;

/** Hinton's diagram of a matrix: each entry's area is its size, and 1 fills a cell. Two paths hold them all. */
export function Hinton({ entries }: { entries: TwoStages['basis'] }) {
  const { x, y } = useContext(Scales);
  let [squares, diamonds] = ['', ''];
  for (const [row, column, value] of entries) {
    const side = (x(1) - x(0)) * Math.sqrt(Math.abs(value));
    const [across, down, reach] = [x(column), y(row), side * Math.SQRT1_2];
    if (value > 0) squares += `M${across - side / 2} ${down - side / 2}h${side}v${side}h${-side}z`;
    else diamonds += `M${across} ${down - reach}l${reach} ${reach} ${-reach} ${reach} ${-reach} ${-reach}z`;
  }
  return (
    <>
      <path d={squares} fill={SIGNS.Positive.colour} />
      <path d={diamonds} fill={SIGNS.Negative.colour} />
    </>
  );
}
