// A lesson's settings live in the address. What is missing or makes no sense there takes its starting value.
import { route } from '../../state/route.ts';

type Value = number | string | (number | string)[];

interface Setting<Kind> {
  start: Kind;
  read: (text: string) => Kind | undefined;
}

/** A slider's positions. */
export interface Scale extends Setting<number> {
  stops: number[];
}

function nearest(stops: number[], value: number): number {
  return stops.reduce((best, stop) => (Math.abs(stop - value) < Math.abs(best - value) ? stop : best));
}

export function among(start: number, others: number[]): Scale {
  const stops = [...new Set([start, ...others])].sort((one, other) => one - other);
  return { start, stops, read: (text) => (isFinite(parseFloat(text)) ? nearest(stops, parseFloat(text)) : undefined) };
}

export function range(start: number, low: number, high: number, step = 1): Scale {
  const length = Math.round((high - low) / step) + 1;
  return among(
    start,
    Array.from({ length }, (_, index) => Number((low + index * step).toFixed(6))),
  );
}

/** Every whole number at first, then ever fewer. */
export function growing(start: number, low: number, high: number, ratio: number): Scale {
  const stops = [];
  for (let stop = low; stop < high; stop = Math.max(stop + 1, Number((stop * ratio).toPrecision(2)) | 0))
    stops.push(stop);
  return among(start, [...stops, high]);
}

export function oneOf<Key extends string>(start: NoInfer<Key>, titles: Record<Key, string>) {
  const options = Object.entries(titles) as [Key, string][];
  return { start, options, read: (text: string) => options.find(([key]) => key === text)?.[0] };
}

export function someOf<Item extends string | number>(start: NoInfer<Item>[], items: readonly Item[]): Setting<Item[]> {
  return { start, read: (text) => items.filter((item) => text.split('.').includes(String(item))) };
}

export const SEED = range(1, 1, 999);

function addressOf(values: Record<string, Value>): string {
  return `#/${route.value.segments.join('/')}?${queryOf(values).toString()}`;
}

function queryOf(values: Record<string, Value>): URLSearchParams {
  return new URLSearchParams(Object.entries(values).map(([key, value]) => [key, [value].flat().join('.')]));
}

/** Browsers ignore a page that rewrites its address many times a second. */
const ADDRESS_DELAY_MILLISECONDS = 150;
let pending: ReturnType<typeof setTimeout> | undefined;

function keep(values: Record<string, Value>): void {
  const [from, to] = [location.hash, addressOf(values)];
  route.value = { ...route.value, query: queryOf(values) };
  clearTimeout(pending);
  pending = setTimeout(() => location.hash === from && history.replaceState(null, '', to), ADDRESS_DELAY_MILLISECONDS);
}

export function settingsFrom<Spec extends Record<string, Setting<Value>>>(spec: Spec) {
  type Values = { [Key in keyof Spec]: Spec[Key]['start'] };
  function read(query: URLSearchParams): Values {
    const entries = Object.entries(spec).map(([key, setting]) => {
      const text = query.get(key);
      return [key, (text === null ? undefined : setting.read(text)) ?? setting.start];
    });
    return Object.fromEntries(entries) as Values;
  }
  const values = read(route.value.query);
  /** A value between two stops goes to the nearer. */
  const set = (changes: Partial<Values>) => keep(read(queryOf({ ...read(route.value.query), ...changes })));
  return {
    values,
    set,
    /** The properties of a control for this setting. */
    bind: <Key extends keyof Spec>(key: Key) => ({
      ...spec[key],
      value: values[key],
      onChange: (value: Values[Key]) => set({ [key]: value } as Partial<Values>),
    }),
    /** A link to the starting values with these changes. */
    linkTo: (changes: Partial<Values>) => addressOf({ ...read(new URLSearchParams()), ...changes }),
  };
}
