import { Dots, Line } from './marks.tsx';
import { INK, type Pen } from './pens.ts';

export const LEGEND_ROW = 20;
const SAMPLE_WIDTH = 24;
export const FONT = { family: "'Instrument Sans Variable', Arial, sans-serif", size: 13 };

const ruler = document.createElement('canvas').getContext('2d');
if (ruler) ruler.font = `${FONT.size}px ${FONT.family}`;

/** Places the entries in rows. The legend is part of the drawing, so that it goes with a saved file. */
export function layOut(legend: Record<string, Pen>, width: number) {
  let [left, row] = [0, 0];
  return Object.entries(legend).map(([name, pen]) => {
    const sample = pen.dash ? SAMPLE_WIDTH : SAMPLE_WIDTH / 2;
    const needs = sample + 10 + (ruler?.measureText(name).width ?? 0);
    if (left > 0 && left + needs > width) [left, row] = [0, row + 1];
    left += needs + 12;
    return { name, pen, sample, row, left: left - needs - 12 };
  });
}

export function Legend({ entries }: { entries: ReturnType<typeof layOut> }) {
  return entries.map(({ name, pen, sample, left, row }) => (
    <g key={name} transform={`translate(${left + 2} ${(row + 0.5) * LEGEND_ROW})`}>
      {pen.dash && (
        <Line
          pen={pen}
          points={[
            [0, 0],
            [sample, 0],
          ]}
        />
      )}
      {pen.symbol && <Dots pen={pen} points={[[sample / 2, 0]]} area={55} />}
      <text x={sample + 6} y={4.5} fill={INK}>
        {name}
      </text>
    </g>
  ));
}
