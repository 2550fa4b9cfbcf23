import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { downloadFigure } from './download.ts';

interface FigureProps {
  title: string;
  caption?: string;
  /** A drawing that needs no style sheet, to show and save in place of the children. */
  svg?: string;
  /** A canvas or an svg element. */
  children?: ComponentChildren;
}

/** A picture or a plot, with a button that downloads it. */
export function Figure({ title, caption, svg, children }: FigureProps) {
  const figure = useRef<HTMLElement>(null);
  function save() {
    const drawn = svg ?? figure.current?.querySelector<HTMLCanvasElement | SVGSVGElement>('canvas, svg');
    if (drawn) downloadFigure(title, drawn);
  }
  return (
    <figure ref={figure} class="tile">
      {svg === undefined ? children : <div dangerouslySetInnerHTML={{ __html: svg }} />}
      <button class="save" title="Download" aria-label={`Download: ${title}`} onClick={save}>
        ↓
      </button>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
