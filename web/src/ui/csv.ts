import Papa from 'papaparse';

/** Without the byte-order mark, Excel misreads accents. */
export function toCsv(rows: object[], columns?: string[]): string {
  const quotes = (value: unknown) => typeof value === 'string';
  return Papa.BYTE_ORDER_MARK + Papa.unparse(rows, { columns, quotes, escapeFormulae: /^[=+\-@\t\r]/ });
}
