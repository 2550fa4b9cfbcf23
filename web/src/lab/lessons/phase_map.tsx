import type { ComponentChildren } from 'preact';
import type { Point } from '../core/experiments.ts';
import { run } from '../core/run.ts';
import { Box, Dots, Label, Line } from '../plot/marks.tsx';
import { BLUE, CARD, INK, type Pen } from '../plot/pens.ts';
import { Plot } from '../plot/plot.tsx';
import { useLive } from '../state/use_live.ts';

import { Experiment, Question, Readouts } from '../ui/lesson.tsx';
import { Panel } from '../ui/panel.tsx';
import { tex } from '../ui/tex.tsx';

export const MAP_SOLVERS = { lasso: 'ℓ₁', omp: 'OMP', cosamp: 'CoSaMP' };

const CELLS = 20;
const TRIALS = 8;
const BOUNDARY: Pen = { colour: INK, dash: '7 4' };
const LEGEND = { 'Recovered exactly': { colour: BLUE, symbol: 'square' }, 'Theory for ℓ₁': BOUNDARY } as const;

/** For each column of the map, whether each trial recovered each row's signal. */
type Outcomes = boolean[][][];

function cellsOf(outcomes: Outcomes) {
  return outcomes.flatMap((trials, column) =>
    (trials[0] ?? []).map((_, row) => ({
      measured: (column + 0.5) / CELLS,
      filled: (row + 0.5) / CELLS,
      trials: trials.length,
      recovered: trials.filter((rows) => rows[row]).length,
    })),
  );
}

interface PhaseMapProps {
  solver: keyof typeof MAP_SOLVERS;
  seed: number;
  controls: ComponentChildren;
  limit: Record<string, string>;
  /** The problem of the first experiment. */
  here: Point;
  setUp: string;
}

export function PhaseMap({ solver, seed, controls, limit, here, setUp }: PhaseMapProps) {
  const settings = { solver, seed, cells: CELLS };
  const boundary = useLive(() => run('phaseBoundary', {}), []);
  const map = useLive<ReturnType<typeof cellsOf>>(async (signal, show) => {
    const outcomes: Outcomes = [];
    for (let trial = 0; trial < TRIALS; trial++) {
      for (let column = 0; column < CELLS; column++) {
        (outcomes[column] ??= []).push(await run('phaseColumn', { ...settings, column, trial }, signal));
        show(cellsOf(outcomes));
      }
    }
    return cellsOf(outcomes);
  }, settings);
  const cells = map.value ?? [];
  const half = 0.5 / CELLS;

  return (
    <Experiment
      title="The phase transition"
      about="Recovery does not fade: it falls off a cliff. Each cell of this map solves fresh random problems of 100 unknowns, without noise, and is bluer the more of them are recovered exactly. Donoho and Tanner worked out where the cliff lies for ℓ₁ as the problems grow. Greedy solvers have cliffs of their own."
      equations={{
        'Basis pursuit': tex`\min_x\ \lVert x\rVert_1 \text{ subject to } Ax=y`,
        'For small m/n': tex`m \gtrsim 2K\ln(n/m)`,
      }}
      work={[map, boundary]}
      controls={controls}
      question={
        <Question
          ask="Double the measurements from 128 to 256, out of 512. Does the number of spikes that ℓ₁ can recover double too?"
          setUp={setUp}
        >
          It nearly triples, from 34 to 99. The curve rises from K/m = 0.267 to 0.386, so each measurement is worth
          more, and there are twice as many.
        </Question>
      }
    >
      <Panel title="Where recovery works" span={12} rows={() => cells}>
        <Plot
          label="Recovery works below a curve that rises from the bottom left to the top right"
          x={{ title: 'Measurements for each unknown, m/n', domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1] }}
          y={{ title: 'Spikes for each measurement, K/m', domain: [0, 1] }}
          height={360}
          legend={LEGEND}
        >
          {cells.map(({ measured, filled, trials, recovered }, index) => (
            <Box
              key={index}
              from={[measured - half, filled - half]}
              to={[measured + half, filled + half]}
              fill={BLUE}
              stroke={CARD}
              opacity={0.06 + (0.74 * recovered) / trials}
            />
          ))}
          <Line points={boundary.value ?? []} pen={{ colour: CARD }} width={5} />
          <Line points={boundary.value ?? []} pen={BOUNDARY} />
          <Dots points={[here]} pen={{ colour: CARD }} area={200} />
          <Dots points={[here]} pen={{ colour: INK, symbol: 'diamond' }} area={70} />
          <Label at={here} offset={[13, 5]}>
            Your m and K
          </Label>
        </Plot>
        <Readouts
          values={{
            ...limit,
            'Problems solved': `${cells.reduce((sum, { trials }) => sum + trials, 0)} of ${TRIALS * CELLS ** 2}`,
          }}
        />
      </Panel>
    </Experiment>
  );
}
