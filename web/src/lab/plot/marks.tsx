// What is drawn inside a Plot. Positions are in the data's own units.
import { line, symbol, symbolCircle, symbolCross, symbolDiamond, symbolSquare, symbolTriangle } from 'd3-shape';
import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Point } from '../core/experiments.ts';
import { CARD, INK, type Pen } from './pens.ts';

type ToPixels = (value: number) => number;

export const Scales = createContext<{ x: ToPixels; y: ToPixels }>({ x: Number, y: Number });

const SYMBOLS = {
  dot: symbolCircle,
  ring: symbolCircle,
  square: symbolSquare,
  diamond: symbolDiamond,
  triangle: symbolTriangle,
  cross: symbolCross,
};

function usePath() {
  const { x, y } = useContext(Scales);
  return line(
    (point) => x(point[0]),
    (point) => y(point[1]),
  ).digits(2);
}

interface LineProps {
  points: Point[];
  pen: Pen;
  width?: number;
  /** Closes the line, and fills it with this opacity. */
  fill?: number;
}

export function Line({ points, pen, width = 2.25, fill }: LineProps) {
  const path = usePath()(points);
  if (!path) return null;
  return (
    <path
      d={fill === undefined ? path : `${path}Z`}
      fill={fill === undefined ? 'none' : pen.colour}
      fill-opacity={fill}
      stroke={pen.colour}
      stroke-width={width}
      stroke-dasharray={pen.dash}
      stroke-linejoin="round"
    />
  );
}

/** `area` is in square pixels. */
export function Dots({ points, pen, area = 50 }: { points: Point[]; pen: Pen; area?: number }) {
  const { x, y } = useContext(Scales);
  const shape = symbol(SYMBOLS[pen.symbol ?? 'dot'], area)() ?? '';
  const hollow = pen.symbol === 'ring';
  return (
    <g fill={hollow ? 'none' : pen.colour} stroke={hollow ? pen.colour : 'none'} stroke-width={1.5}>
      {points.map((point, index) => (
        <path key={index} d={shape} transform={`translate(${x(point[0])} ${y(point[1])})`} />
      ))}
    </g>
  );
}

export function nonZeros(values: number[]): Point[] {
  return values.flatMap((value, index): Point[] => (value === 0 ? [] : [[index, value]]));
}

/** A line from zero to each non-zero value, tipped with a symbol of this `area`. */
export function Stems({
  values,
  pen,
  area = 30,
  width = 1.75,
}: {
  values: number[];
  pen: Pen;
  area?: number;
  width?: number;
}) {
  const path = usePath();
  const tips = nonZeros(values);
  return (
    <>
      <path d={tips.map((tip) => path([[tip[0], 0], tip])).join('')} stroke={pen.colour} stroke-width={width} />
      {area > 0 && <Dots points={tips} pen={pen} area={area} />}
    </>
  );
}

export function Box({
  from,
  to,
  ...paint
}: { from: Point; to: Point } & Pick<JSX.IntrinsicElements['rect'], 'fill' | 'stroke' | 'opacity'>) {
  const { x, y } = useContext(Scales);
  const [left, right, top, bottom] = [x(from[0]), x(to[0]), y(from[1]), y(to[1])];
  return (
    <rect
      x={Math.min(left, right)}
      y={Math.min(top, bottom)}
      width={Math.abs(right - left)}
      height={Math.abs(bottom - top)}
      {...paint}
    />
  );
}

interface LabelProps {
  at: Point;
  /** In pixels. */
  offset?: Point;
  anchor?: 'start' | 'middle' | 'end';
  children: string;
}

export function Label({ at, offset = [0, 0], anchor = 'start', children }: LabelProps) {
  const { x, y } = useContext(Scales);
  return (
    <text
      x={x(at[0]) + offset[0]}
      y={y(at[1]) + offset[1]}
      text-anchor={anchor}
      fill={INK}
      stroke={CARD}
      stroke-width={4}
      stroke-linejoin="round"
      paint-order="stroke"
      font-weight={600}
    >
      {children}
    </text>
  );
}

const FINGERTIP = 1800;

/** Where the user may take hold of a plot. A touch here does not scroll the page. */
export function Handle({ at }: { at: Point }) {
  return (
    <g class="handle" onTouchStart={(event) => event.preventDefault()}>
      <Dots points={[at]} pen={{ colour: 'transparent' }} area={FINGERTIP} />
      <g opacity={0.16}>
        <Dots points={[at]} pen={{ colour: INK }} area={620} />
      </g>
      <Dots points={[at]} pen={{ colour: CARD }} area={130} />
      <Dots points={[at]} pen={{ colour: INK, symbol: 'ring' }} area={130} />
    </g>
  );
}
