import { axisBottom, axisLeft } from 'd3-axis';
import { scaleLinear, scaleLog } from 'd3-scale';
import { pointer, select } from 'd3-selection';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Point } from '../core/experiments.ts';
import { ARROWS } from '../ui/arrows.ts';
import { plain } from '../ui/numbers.ts';
import { FONT, layOut, Legend, LEGEND_ROW } from './legend.tsx';
import { Scales } from './marks.tsx';
import { CARD, FAINT, MUTED, type Pen } from './pens.ts';

export interface Axis {
  title?: string;
  domain: [number, number];
  log?: boolean;
  ticks?: number[];
  format?: (value: number) => string;
  /** Names the bands between the ticks, in place of the ticks. */
  bands?: string[];
  /** The width of the widest tick's text, on a y axis. */
  room?: number;
}

interface PlotProps {
  /** What it shows, for those who cannot see it. */
  label: string;
  x: Axis;
  y: Axis;
  /** Of the area inside the axes. */
  height: number | 'square';
  legend?: Record<string, Pen>;
  /** Lets the pointer or the arrow keys move a point. A step of 0 leaves that direction to the page's scrolling. */
  drag?: { at: Point; step: Point; onMove: (to: Point) => void };
  children: ComponentChildren;
}

/** Lengths are pixels at this font size, and grow with the page's text on a projector. */
const BASE_FONT_SIZE = 15;
const RIGHT_MARGIN = 18;

function useWidth() {
  const box = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const measure = () =>
      setWidth((element.clientWidth * BASE_FONT_SIZE) / parseFloat(getComputedStyle(element).fontSize));
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [box, width] as const;
}

function scaleOf({ log, domain }: Axis, range: Point) {
  return log ? scaleLog(domain, range).clamp(true) : scaleLinear(domain, range);
}

interface TicksProps {
  axis: Axis;
  range: Point;
  side: typeof axisBottom;
  /** Of the grid's lines. */
  length: number;
  transform: string;
}

function Ticks({ axis, range, side, length, transform }: TicksProps) {
  const group = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (!group.current) return;
    const draw = side<number>(scaleOf(axis, range))
      .ticks(Math.max(2, Math.abs(range[1] - range[0]) / 80))
      .tickSize(-length)
      .tickPadding(7);
    if (axis.ticks) draw.tickValues(axis.ticks);
    const { bands, format = plain } = axis;
    draw.tickFormat((value, index) => (bands ? (bands[index] ?? '') : format(value)));
    const drawn = select(group.current).call(draw).attr('font-size', 12).attr('font-family', null);
    drawn.select('.domain').remove();
    drawn.selectAll('text').attr('fill', MUTED);
    if (bands)
      drawn.selectAll('text').attr(side === axisBottom ? 'x' : 'y', Math.abs(range[1] - range[0]) / bands.length / 2);
    drawn.selectAll<SVGLineElement, number>('line').attr('stroke', (value) => (value === 0 ? FAINT : 'var(--line)'));
  }, [JSON.stringify([axis, range, length])]);
  return <g ref={group} transform={transform} />;
}

export function Plot({ label, x, y, height, legend = {}, drag, children }: PlotProps) {
  const [box, width] = useWidth();
  const clip = useId();
  const entries = layOut(legend, width);
  const left = (y.title ? 28 : 8) + (y.room ?? 18);
  const right = Math.max(width - RIGHT_MARGIN, left + 1);
  const top = 10 + LEGEND_ROW * ((entries.at(-1)?.row ?? -1) + 1);
  const bottom = top + (height === 'square' ? right - left : height);
  const whole = bottom + (x.ticks?.length === 0 ? 6 : 24) + (x.title ? 18 : 0);
  const scales = { x: scaleOf(x, [left, right]), y: scaleOf(y, [bottom, top]) };

  // A mouse takes hold anywhere. A finger taps, or drags the handle, and elsewhere scrolls the page.
  function follow(event: PointerEvent & { currentTarget: SVGSVGElement }) {
    const { type, pointerId, pointerType, target, currentTarget: svg } = event;
    const finger = pointerType === 'touch';
    if (type === 'pointerdown' && (!finger || (target as Element).closest('.handle'))) svg.setPointerCapture(pointerId);
    if (!svg.hasPointerCapture(pointerId) && !(finger && type === 'pointerup')) return;
    const [across, down] = pointer(event);
    drag?.onMove([scales.x.invert(across), scales.y.invert(down)]);
  }
  function nudge(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (!drag || !arrow || drag.step[arrow[0] ? 0 : 1] === 0) return;
    event.preventDefault();
    drag.onMove([drag.at[0] + arrow[0] * drag.step[0], drag.at[1] - arrow[1] * drag.step[1]]);
  }
  const manner = drag
    ? ({
        role: 'application',
        tabindex: 0,
        class: 'drag',
        onPointerDown: follow,
        onPointerMove: follow,
        onPointerUp: follow,
        onKeyDown: nudge,
      } as const)
    : ({ role: 'img' } as const);

  return (
    <div ref={box} class="plot">
      <svg
        viewBox={`0 0 ${width} ${whole}`}
        font-family={FONT.family}
        font-size={FONT.size}
        aria-label={label}
        {...manner}
      >
        <rect width={width} height={whole} fill={CARD} />
        <Legend entries={entries} />
        <Ticks
          axis={x}
          range={[left, right]}
          side={axisBottom}
          length={bottom - top}
          transform={`translate(0 ${bottom})`}
        />
        <Ticks
          axis={y}
          range={[bottom, top]}
          side={axisLeft}
          length={right - left}
          transform={`translate(${left} 0)`}
        />
        <g fill={MUTED} text-anchor="middle">
          <text x={(left + right) / 2} y={whole - 5}>
            {x.title}
          </text>
          <text transform={`translate(12 ${(top + bottom) / 2}) rotate(-90)`}>{y.title}</text>
        </g>
        <clipPath id={clip}>
          <rect x={left - 8} y={top - 8} width={right - left + 16} height={bottom - top + 16} />
        </clipPath>
        <g clip-path={`url(#${clip})`}>
          <Scales.Provider value={scales}>{children}</Scales.Provider>
        </g>
      </svg>
    </div>
  );
}
