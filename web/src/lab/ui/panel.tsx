import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { toCsv } from '../../ui/csv.ts';
import { download, downloadAsPng, downloadFigure, fileName } from '../../ui/download.ts';

interface PanelProps {
  title: string;
  /** How many twelfths of the width it takes on a large screen. */
  span: 3 | 4 | 5 | 6 | 7 | 8 | 12;
  /** What it holds, which decides the formats on offer. */
  holds?: 'plot' | 'picture' | 'table';
  /** The data behind it. */
  rows?: () => object[];
  note?: ComponentChildren;
  children?: ComponentChildren;
}

/** A figure, with buttons that save it and its data. */
export function Panel({ title, span, holds = 'plot', rows, note, children }: PanelProps) {
  const panel = useRef<HTMLElement>(null);
  function saveFigure(format: 'SVG' | 'PNG') {
    const figure = panel.current?.querySelector<HTMLCanvasElement | SVGSVGElement>(holds === 'plot' ? 'svg' : 'canvas');
    if (figure instanceof SVGSVGElement && format === 'PNG') void downloadAsPng(title, figure);
    else if (figure) downloadFigure(title, figure);
  }
  const saves = {
    SVG: holds === 'plot' && (() => saveFigure('SVG')),
    PNG: holds !== 'table' && (() => saveFigure('PNG')),
    CSV: rows && (() => download(fileName(title, 'csv'), toCsv(rows()), 'text/csv')),
  };
  return (
    <figure ref={panel} class={`panel span-${span}`} aria-label={title}>
      <figcaption>
        <h3>{title}</h3>
        <span>
          {Object.entries(saves).map(
            ([format, save]) =>
              save && (
                <button key={format} aria-label={`${format}: ${title}`} title={`Save as ${format}`} onClick={save}>
                  {format}
                </button>
              ),
          )}
        </span>
      </figcaption>
      {children}
      {note && <p class="note">{note}</p>}
    </figure>
  );
}

interface TableProps extends Pick<PanelProps, 'title' | 'span' | 'note' | 'children'> {
  /** The keys head the columns, and each row's first value heads the row. */
  rows: Record<string, string | number | undefined>[];
  /** How each column's numbers read. The CSV file keeps all their digits. */
  formats?: Record<string, (value: number) => string>;
}

export function Table({ rows, formats = {}, children, ...panel }: TableProps) {
  const [first = '', ...columns] = Object.keys(rows[0] ?? {});
  return (
    <Panel {...panel} holds="table" rows={() => rows}>
      <table>
        <thead>
          <tr>
            {[first, ...columns].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row[first]}>
              <th scope="row">{row[first]}</th>
              {columns.map((column) => {
                const value = row[column] ?? '–';
                return <td key={column}>{typeof value === 'number' ? (formats[column] ?? String)(value) : value}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {children}
    </Panel>
  );
}
