import { useRef, useState } from 'preact/hooks';
import type { Preview } from 'sparseye';
import { Picture } from '../../ui/pictures.tsx';
import { ARROWS } from './arrows.ts';

export const GRID = { columns: 10, rows: 9 };
const { columns: COLUMNS, rows: ROWS } = GRID;
/** Numbered row after row. */
export const CELLS = [...Array(COLUMNS * ROWS).keys()];

function cellAt(column: number, row: number): number {
  const within = (value: number, count: number) => Math.min(Math.max(Math.floor(value), 0), count - 1);
  return within(row, ROWS) * COLUMNS + within(column, COLUMNS);
}

interface PainterProps {
  pixels: Preview;
  value: number[];
  onChange: (covered: number[]) => void;
}

/** A picture whose cells can be covered. A stroke that starts on a covered cell uncovers. */
export function Painter({ pixels, value: covered, onChange }: PainterProps) {
  const [cursor, setCursor] = useState(cellAt(COLUMNS / 2, ROWS / 2));
  const [column, row] = [cursor % COLUMNS, Math.floor(cursor / COLUMNS)];
  const covering = useRef(true);

  function paint(cover: boolean, ...cells: number[]) {
    onChange(cover ? [...covered, ...cells] : covered.filter((cell) => !cells.includes(cell)));
  }
  function stroke(event: PointerEvent & { currentTarget: HTMLElement }) {
    const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
    const cell = cellAt((COLUMNS * (event.clientX - left)) / width, (ROWS * (event.clientY - top)) / height);
    setCursor(cell);
    if (event.type === 'pointerdown') {
      event.currentTarget.setPointerCapture(event.pointerId);
      covering.current = !covered.includes(cell);
    }
    if (event.currentTarget.hasPointerCapture(event.pointerId)) paint(covering.current, cell);
  }
  function press(event: KeyboardEvent) {
    const arrow = ARROWS[event.key];
    if (arrow) {
      const next = cellAt(column + arrow[0], row + arrow[1]);
      setCursor(next);
      if (event.shiftKey) paint(true, cursor, next);
    } else if (event.key === ' ' || event.key === 'Enter') {
      paint(!covered.includes(cursor), cursor);
    } else return;
    event.preventDefault();
  }

  const place = {
    left: `${(100 * column) / COLUMNS}%`,
    top: `${(100 * row) / ROWS}%`,
    width: `${100 / COLUMNS}%`,
    height: `${100 / ROWS}%`,
  };
  return (
    <div
      class="painter"
      role="application"
      tabIndex={0}
      aria-label="Paint over the eye"
      onPointerDown={stroke}
      onPointerMove={stroke}
      onKeyDown={press}
    >
      <Picture pixels={pixels} label="The probe" />
      <span class="cursor" style={place} role="status">
        Column {column + 1}, row {row + 1}, {covered.includes(cursor) ? 'covered' : 'clear'}
      </span>
    </div>
  );
}
