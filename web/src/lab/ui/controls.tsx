import type { ComponentChildren } from 'preact';
import { useEffect, useId, useState } from 'preact/hooks';
import { Choice, Select } from '../../ui/controls.tsx';
import type { Scale } from '../state/settings.ts';
import { plain } from './numbers.ts';

interface Bound<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

interface SliderProps extends Scale, Bound<number> {
  label: string;
  format?: (value: number) => string;
  children?: ComponentChildren;
}

export function Slider({ label, stops, value, onChange, format = plain, children }: SliderProps) {
  const id = useId();
  return (
    <div class={children ? 'slider wide' : 'slider'}>
      <label for={id}>{label}</label>
      <b aria-hidden="true">{format(value)}</b>
      <div>
        {children}
        <input
          id={id}
          type="range"
          max={stops.length - 1}
          value={stops.indexOf(value)}
          aria-valuetext={format(value)}
          onInput={(event) => onChange(stops[event.currentTarget.valueAsNumber] ?? value)}
        />
      </div>
    </div>
  );
}

function Transport({ label, shape, onClick }: { label: string; shape: string; onClick: () => void }) {
  return (
    <button class="transport" title={label} aria-label={label} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={shape} />
      </svg>
    </button>
  );
}

/** A slider with reset, play and step. `pace` is the milliseconds for each stop. */
export function Player({ pace, ...slider }: SliderProps & { pace: number }) {
  const { stops, value, onChange } = slider;
  const [playing, setPlaying] = useState(false);
  const first = stops[0] ?? value;
  const next = stops[stops.indexOf(value) + 1];

  useEffect(() => {
    if (next === undefined) setPlaying(false);
    if (!playing || next === undefined) return;
    const timer = setTimeout(() => onChange(next), pace);
    return () => clearTimeout(timer);
  }, [playing, next]);

  function stopAt(stop: number) {
    setPlaying(false);
    onChange(stop);
  }
  function toggle() {
    if (next === undefined) onChange(first);
    setPlaying(!playing);
  }
  return (
    <Slider {...slider} onChange={stopAt}>
      <Transport label="Reset" shape="M3 3h2v10H3zM13 3v10L6 8z" onClick={() => stopAt(first)} />
      <Transport
        label={playing ? 'Pause' : 'Play'}
        shape={playing ? 'M4 3h3v10H4zM9 3h3v10H9z' : 'M5 2.5v11L14 8z'}
        onClick={toggle}
      />
      <Transport label="Step" shape="M11 3h2v10h-2zM3 3v10l7-5z" onClick={() => stopAt(next ?? first)} />
    </Slider>
  );
}

interface OptionProps<Key extends string> extends Bound<Key> {
  label: string;
  options: [Key, string][];
}

export function Menu<Key extends string>({ label, value, options, onChange }: OptionProps<Key>) {
  return <Select label={label} value={value} options={options} onChoose={onChange} />;
}

export function Switch<Key extends string>({ label, value, options, onChange }: OptionProps<Key>) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="switch">
        {options.map(([key, title]) => (
          <Choice key={key} group={group} checked={key === value} onChoose={() => onChange(key)}>
            {title}
          </Choice>
        ))}
      </div>
    </fieldset>
  );
}

export function Seed({ stops, value, onChange }: Scale & Bound<number>) {
  return (
    <label class="field seed">
      <span>Seed</span>
      <input
        type="number"
        min={stops[0]}
        max={stops.at(-1)}
        value={value}
        onInput={({ currentTarget: input }) => input.value && onChange(input.valueAsNumber)}
      />
    </label>
  );
}
