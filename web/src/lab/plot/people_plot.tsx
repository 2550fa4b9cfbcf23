import type { ComponentChildren } from 'preact';
import type { Point } from '../core/experiments.ts';
import { Box, Dots, Label } from './marks.tsx';
import { BLUE, FAINT, MUTED } from './pens.ts';
import { type Axis, Plot } from './plot.tsx';

interface PeoplePlotProps {
  y: Axis & { title: string };
  values: { person: string; value: number }[];
  /** The person who stands out. */
  best: string | null | undefined;
  /** Where the bars start. */
  base?: number;
  children?: ComponentChildren;
}

/** A bar for each enrolled person, in the order of their numbers. */
export function PeoplePlot({ y, values, best, base = 0, children }: PeoplePlotProps) {
  return (
    <Plot
      label={`${y.title} of each person`}
      x={{
        domain: [-0.6, values.length - 0.4],
        ticks: [],
        title: `The ${values.length} enrolled people`,
      }}
      y={y}
      height={130}
    >
      {values.map(({ person, value }, index) => (
        <Box
          key={person}
          from={[index - 0.36, base]}
          to={[index + 0.36, Math.max(value, 0)]}
          fill={person === best ? BLUE : FAINT}
          opacity={person === best ? 1 : 0.55}
        />
      ))}
      <Dots points={values.map(({ value }, index) => [index, Math.max(value, 0)])} pen={{ colour: MUTED }} area={16} />
      {children}
      {values.map(({ person, value }, index) => {
        const tip: Point = [index, Math.max(value, y.domain[0])];
        return (
          person === best && (
            <Label
              key={person}
              at={tip}
              offset={index < values.length / 2 ? [12, 5] : [-12, 5]}
              anchor={index < values.length / 2 ? 'start' : 'end'}
            >
              {person}
            </Label>
          )
        );
      })}
    </Plot>
  );
}
