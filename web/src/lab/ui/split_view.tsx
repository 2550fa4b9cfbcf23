import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Preview } from 'sparseye';

interface SplitViewProps {
  sides: Record<'left' | 'right', { title: string; pixels: Preview }>;
  /** The divider's place, in per cent of the width. */
  value: number;
  onChange: (value: number) => void;
}

/** Two pictures of one size on one canvas, with a divider to drag. */
export function SplitView({ sides: { left, right }, value, onChange }: SplitViewProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = left.pixels;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    context?.putImageData(new ImageData(right.pixels.data, width), 0, 0);
    context?.putImageData(
      new ImageData(left.pixels.data, width),
      0,
      0,
      0,
      0,
      Math.round((width * value) / 100),
      height,
    );
  }, [left.pixels, right.pixels, value]);
  return (
    <label class="split-view">
      <canvas
        ref={canvas}
        class="picture"
        width={width}
        height={height}
        role="img"
        aria-label={`${left.title} beside ${right.title}`}
      />
      <input
        class="overlaid"
        type="range"
        aria-label="Divider"
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="divider" style={{ left: `${value}%` }} />
      <small>{left.title}</small>
      <small>{right.title}</small>
    </label>
  );
}
