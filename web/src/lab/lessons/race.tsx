import { useMemo, useRef } from 'preact/hooks';
import type { Solver } from 'sparseye';
import { decimal } from '../../wording.ts';
import type { Point, Run } from '../core/experiments.ts';
import { run } from '../core/run.ts';
import { Dots, Line } from '../plot/marks.tsx';
import { nthPen, type Pen } from '../plot/pens.ts';
import { type Axis, Plot } from '../plot/plot.tsx';
import { among, growing, oneOf, range, SEED, settingsFrom, someOf } from '../state/settings.ts';
import { useLive } from '../state/use_live.ts';
import { Player, Seed, Slider, Switch } from '../ui/controls.tsx';
import { Experiment, Question } from '../ui/lesson.tsx';
import { powerOfTen, shortTime } from '../ui/numbers.ts';
import { Panel, Table } from '../ui/panel.tsx';
import { tex } from '../ui/tex.tsx';

const LASSO_SOLVERS = {
  lasso: 'Active set',
  homotopy: 'Homotopy',
  ista: 'ISTA',
  fista: 'FISTA',
  'gradient-projection': 'Gradient projection',
  'interior-point': 'Interior point',
};
const OTHER_SOLVERS = {
  omp: 'OMP',
  cosamp: 'CoSaMP',
  iht: 'IHT',
  gisa: 'GISA',
  ren: 'REN',
  'elastic-net': 'Elastic net',
  'adaptive-net': 'Adaptive net',
  'doubly-adaptive-net': 'Doubly adaptive net',
  bregman: 'Bregman',
  alb: 'ALB',
  tssr: 'TSSR',
  fsr: 'FSR',
  fsrm: 'FSRM',
  ridge: 'Ridge',
  nearest: 'Nearest',
};
const TITLES = { ...LASSO_SOLVERS, ...OTHER_SOLVERS } satisfies Record<Solver | 'gradient-projection', string>;
type Entrant = keyof typeof TITLES;

const LONGEST = 1000;
const SETTINGS = {
  solvers: someOf(['lasso', 'ista', 'fista', 'interior-point', 'omp'], Object.keys(TITLES) as Entrant[]),
  iteration: growing(LONGEST, 1, LONGEST, 1.12),
  measure: oneOf('excess', { excess: 'Objective', error: 'Error' }),
  sparsity: range(8, 1, 24),
  correlation: range(0.5, 0, 0.95, 0.05),
  l1: among(0.05, [0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5]),
  seed: SEED,
};

const asPower = (value: number) => powerOfTen(Math.round(Math.log10(value)));
const MEASURES: Record<'excess' | 'error', Axis> = {
  excess: {
    title: 'Lasso objective above its minimum',
    log: true,
    domain: [1e-10, 10],
    ticks: [1e-9, 1e-6, 1e-3, 1],
    format: asPower,
    room: 26,
  },
  error: {
    title: 'Distance from the truth, relative',
    log: true,
    domain: [1e-3, 3],
    ticks: [1e-3, 1e-2, 0.1, 1],
    format: asPower,
    room: 26,
  },
};
const ITERATIONS: Axis = { title: 'Iterations', log: true, domain: [1, LONGEST], ticks: [1, 10, 100, LONGEST] };
const TIME: Axis = {
  title: 'Time on this device',
  log: true,
  domain: [1e-3, 20],
  ticks: [1e-3, 0.01, 0.1, 1, 10],
  format: shortTime,
};
const STOPS = { converged: 'Converged', 'iteration-limit': 'Cut off', stalled: 'Stalled', cancelled: 'Cancelled' };

function methodOf(entrant: Entrant) {
  return entrant === 'gradient-projection' ? ({ solver: 'lasso', algorithm: entrant } as const) : { solver: entrant };
}

type Lane = Run & { title: string; pen: Pen };

/** Timing takes far longer than solving, so the curves come first, and the earlier times stay until the new are in. */
function useRace(problem: Record<'sparsity' | 'correlation' | 'l1' | 'seed', number>, solvers: Entrant[]) {
  const known = useMemo(() => new Map<Entrant, Run>(), Object.values(problem));
  const timed = useRef<Lane[]>([]);
  return useLive<Record<'runs' | 'timed', Lane[]>>(
    async (signal, show) => {
      async function laneOf(entrant: Entrant, withTimes: boolean): Promise<Lane> {
        const result =
          known.get(entrant) ??
          (await run('race', { ...problem, method: methodOf(entrant), timed: withTimes }, signal));
        if (withTimes) known.set(entrant, result);
        return { ...result, title: TITLES[entrant], pen: nthPen(solvers.indexOf(entrant)) };
      }
      const runs = await Promise.all(solvers.map((entrant) => laneOf(entrant, false)));
      const fresh: Lane[] = [];
      for (const entrant of solvers) {
        show({ runs, timed: timed.current.length > 0 ? timed.current : [...fresh] });
        fresh.push(await laneOf(entrant, true));
      }
      return { runs, timed: (timed.current = fresh) };
    },
    [problem, solvers],
  );
}

function Entrants({ chosen, onChange }: { chosen: Entrant[]; onChange: (chosen: Entrant[]) => void }) {
  const groups = { 'These solve the lasso': LASSO_SOLVERS, 'These have aims of their own': OTHER_SOLVERS };
  return (
    <div class="entrants">
      {Object.entries(groups).map(([legend, titles]) => (
        <fieldset key={legend}>
          <legend>{legend}</legend>
          {(Object.keys(titles) as Entrant[]).map((entrant) => (
            <label key={entrant}>
              <input
                type="checkbox"
                checked={chosen.includes(entrant)}
                onChange={(event) =>
                  onChange(
                    event.currentTarget.checked ? [...chosen, entrant] : chosen.filter((other) => other !== entrant),
                  )
                }
              />
              {TITLES[entrant]}
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

export default function Race() {
  const { values, bind, set, linkTo } = settingsFrom(SETTINGS);
  const { solvers, iteration, measure, sparsity, correlation, l1, seed } = values;

  const race = useRace({ sparsity, correlation, l1, seed }, solvers);
  const { runs = [], timed = [] } = race.value ?? {};
  const rowsOf = (lines: Lane[]) =>
    lines.flatMap(({ title, excess, error, milliseconds }) =>
      excess.map((_, step) => ({
        solver: title,
        iteration: step + 1,
        milliseconds: milliseconds[step],
        excess: excess[step],
        error: error[step],
      })),
    );

  const curves = (title: string, lines: Lane[], x: Axis, along: (result: Run, step: number) => number) => (
    <Panel title={title} span={6} rows={() => rowsOf(lines)}>
      <Plot
        label={`${title}: a line for each solver`}
        x={x}
        y={MEASURES[measure]}
        height={280}
        legend={Object.fromEntries(lines.map(({ title, pen }) => [title, pen]))}
      >
        {lines.map((result) => {
          const points = result[measure].slice(0, iteration).map((value, step): Point => [along(result, step), value]);
          return (
            <g key={result.title}>
              <Line points={points} pen={result.pen} />
              <Dots points={points.slice(-1)} pen={result.pen} area={80} />
            </g>
          );
        })}
      </Plot>
    </Panel>
  );

  return (
    <Experiment
      title="Few steps, or cheap steps?"
      about="Every solver gets the same problem: K spikes among 128 atoms of length 64. ISTA takes a small step downhill and shrinks; FISTA adds momentum. The active set and orthogonal matching pursuit (OMP) admit atoms and refit. An interior-point method takes a few costly Newton steps. Those that solve the lasso all reach the same minimum. The others seek something else, so judge them by their error."
      equations={{
        Objective: tex`F(x)=\tfrac12\lVert y-Ax\rVert^2+\lambda\lVert x\rVert_1`,
        ISTA: tex`F(x_k)-F^\ast = O(1/k)`,
        FISTA: tex`F(x_k)-F^\ast = O(1/k^2)`,
      }}
      work={[race]}
      controls={
        <>
          <Player label="Iteration" {...bind('iteration')} pace={130} />
          <Slider label="Spikes K" {...bind('sparsity')} />
          <Slider label="Correlation" {...bind('correlation')} format={decimal} />
          <Slider label="Strength λ" {...bind('l1')} />
          <Switch label="Judge by" {...bind('measure')} />
          <Seed {...bind('seed')} />
        </>
      }
      question={
        <Question
          ask="Raise K from 8 to 12. How many iterations will OMP take? Will the four lasso solvers end on the same objective, and will OMP’s be lower or higher?"
          setUp={linkTo({})}
        >
          Exactly 12, as OMP adds one atom a step. The four agree, since the lasso is convex and has one minimum value.
          OMP’s must be higher, because nothing is below the minimum. Judged by error, OMP wins at K = 8, as it does not
          shrink its coefficients. At 12 it picks wrong atoms, and a greedy choice is never undone.
        </Question>
      }
    >
      <Entrants chosen={solvers} onChange={(solvers) => set({ solvers })} />
      {race.value && curves('Against iterations', runs, ITERATIONS, (_, step) => step + 1)}
      {race.value && curves('Against time', timed, TIME, (result, step) => result.milliseconds[step] ?? 0)}
      {runs.length > 0 && (
        <Table
          title="At the finish"
          span={12}
          rows={runs.map(({ title, summary, objective, error }) => ({
            Solver: title,
            Iterations: error.length,
            Time: timed.find((other) => other.title === title)?.milliseconds.at(-1),
            Objective: objective,
            Error: error.at(-1),
            Outcome: STOPS[summary.stop],
          }))}
          formats={{ Time: shortTime, Objective: (value) => decimal(value, 5), Error: (value) => decimal(value, 3) }}
          note="Times are measured at iterations 1, 4, 16, … and the last, and differ between devices. They leave out what is done once for a dictionary, such as TSSR’s Ω. In the CSV file they are in milliseconds."
        />
      )}
    </Experiment>
  );
}
