import { decimal } from '../../wording.ts';

export function plain(value: number): string {
  return value.toLocaleString('en-GB').replace('-', '−');
}

export function percent(fraction: number): string {
  return `${decimal(100 * fraction, 0)} %`;
}

export function powerOfTen(exponent: number): string {
  return `10${String(exponent).replace(/./g, (sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹⁻'.charAt('0123456789-'.indexOf(sign)))}`;
}

/** Below this there is only rounding error. */
const NEGLIGIBLE = 1e-18;

export function scientific(value: number): string {
  if (value < NEGLIGIBLE) return '0';
  const [digits = '', exponent] = value.toExponential(1).split('e');
  return `${digits}×${powerOfTen(Number(exponent))}`;
}

/** The page's `duration` stops at a tenth of a millisecond, which is long for a solver. */
export function shortTime(milliseconds: number): string {
  const [amount, unit] = milliseconds < 1 ? [1000 * milliseconds, 'µs'] : [milliseconds, 'ms'];
  return `${Number(amount.toPrecision(2)).toLocaleString('en-GB')} ${unit}`;
}
