import { decimal } from '../../wording.ts';
import type { SpikeModel } from '../core/experiments.ts';
import { run } from '../core/run.ts';
import { Dots, nonZeros, Stems } from '../plot/marks.tsx';
import { BLUE, GREEN, ORANGE, TRUTH } from '../plot/pens.ts';
import { Plot } from '../plot/plot.tsx';
import { oneOf, range, SEED, settingsFrom } from '../state/settings.ts';
import { useLive } from '../state/use_live.ts';
import { Seed, Slider, Switch } from '../ui/controls.tsx';
import { Experiment, Question, Readouts } from '../ui/lesson.tsx';
import { scientific } from '../ui/numbers.ts';
import { Panel, Table } from '../ui/panel.tsx';
import { tex } from '../ui/tex.tsx';
import { MAP_SOLVERS, PhaseMap } from './phase_map.tsx';

/** The counts in the settings are for a signal this long, and so many entries are drawn. */
const SHORT = 512;

const SETTINGS = {
  measurements: range(128, 16, 256, 4),
  sparsity: range(20, 1, 120),
  noise: range(0.01, 0, 0.2, 0.005),
  length: oneOf<string>('512', { 512: '512', 4096: '4,096' }),
  seed: SEED,
  map: oneOf('lasso', MAP_SOLVERS),
};

const MODELS: [SpikeModel, string][] = [
  ['least-squares', 'Least squares'],
  ['lasso', 'Lasso'],
  ['adaptive-net', 'Adaptive net'],
  ['doubly-adaptive-net', 'Doubly adaptive net'],
  ['ren', 'REN'],
  ['oracle', 'Told the places'],
];
const DRAWN = [
  ['least-squares', 'Least squares', { colour: ORANGE, dash: 'none' }],
  ['lasso', 'Lasso', { colour: BLUE, symbol: 'dot' }],
  ['ren', 'REN', { colour: GREEN, symbol: 'square' }],
] as const;

export default function Spikes() {
  const { values, bind, linkTo } = settingsFrom(SETTINGS);
  const { noise, seed } = values;
  const length = Number(values.length);
  const scaled = (count: number) => (count * length) / SHORT;
  const counted = (count: number) => scaled(count).toLocaleString('en-GB');
  const problem = { length, measurements: scaled(values.measurements), sparsity: scaled(values.sparsity), noise, seed };
  const spikes = useLive((signal) => run('spikes', problem, signal), problem);
  const result = spikes.value;
  const limit = { 'Most spikes for ℓ₁, in theory': result ? decimal(result.limit, 0) : '' };
  const counts = (
    <>
      <Slider label="Measurements m" {...bind('measurements')} format={counted} />
      <Slider label="Spikes K" {...bind('sparsity')} format={counted} />
    </>
  );

  return (
    <>
      <Experiment
        title="Fewer equations than unknowns"
        about={
          <>
            A signal of {tex`n`} entries is zero but for {tex`K`} spikes of ±1. We see only {tex`m`} noisy random
            mixtures of it, so endless signals fit. Least squares picks the shortest, and smears it. An ℓ₁ penalty finds
            the spikes, a little too small; a <em>refit</em> on the places found mends that. With a length of 4,096,
            which takes a few seconds, this is the REN paper’s Figure 2.
          </>
        }
        equations={{
          Measure: tex`y = Ax^\ast + \text{noise},\quad A\in\mathbb{R}^{m\times n}`,
          Recover: tex`\min_x\ \tfrac12\lVert y-Ax\rVert^2 + \lambda\lVert x\rVert_1`,
        }}
        work={[spikes]}
        controls={
          <>
            {counts}
            <Slider label="Noise σ" {...bind('noise')} format={(value) => decimal(value, 3)} />
            <Switch label="Length n" {...bind('length')} />
            <Seed {...bind('seed')} />
          </>
        }
        question={
          <Question
            ask="With no noise, 128 measurements and 10 spikes, what is the lasso’s error after a refit? Now raise K to 60. How many of the spikes does it find, and could any ℓ₁ method find them all?"
            setUp={linkTo({ noise: 0, sparsity: 10 })}
          >
            Zero: once the places are known, 128 exact equations settle 10 unknowns. At K = 60 it misses many, although
            60 is less than half of 128. With m/n = ¼, theory lets ℓ₁ recover only about 0.267 m = 34 spikes.
          </Question>
        }
      >
        {result && (
          <>
            <div class="span-7 stack">
              {DRAWN.map(([model, title, pen]) => {
                const { code } = result.models[model];
                return (
                  <Panel
                    key={model}
                    title={title}
                    span={12}
                    rows={() => code.map((value, entry) => ({ entry, truth: result.truth[entry], value }))}
                  >
                    <Plot
                      label={`${title}: the recovered signal, against the true spikes`}
                      x={{ domain: [0, SHORT] }}
                      y={{ domain: [-1.2, 1.2], ticks: [-1, 0, 1] }}
                      height={76}
                      legend={model === 'least-squares' ? { 'True spike': TRUTH, Recovered: pen } : {}}
                    >
                      <Stems values={code.slice(0, SHORT)} pen={pen} area={'symbol' in pen ? 16 : 0} width={1.4} />
                      <Dots points={nonZeros(result.truth.slice(0, SHORT))} pen={TRUTH} area={44} />
                    </Plot>
                  </Panel>
                );
              })}
            </div>
            <Table
              title="Mean squared error"
              span={5}
              rows={MODELS.map(([model, title]) => {
                const { nonZeros, found, error, refitted } = result.models[model];
                return {
                  Method: title,
                  'Non-zeros': nonZeros,
                  Found: refitted === undefined ? undefined : found,
                  Error: error,
                  Refitted: refitted,
                };
              })}
              formats={{ Error: scientific, Refitted: scientific }}
              note={`λ is a tenth of max|Aᵀy|. “Found” counts the true spikes that have the right sign. The last row is least squares on the true places, the mark to aim for. The plots show the first ${SHORT} entries.`}
            >
              <Readouts values={limit} />
            </Table>
          </>
        )}
      </Experiment>
      <PhaseMap
        solver={values.map}
        seed={seed}
        here={[values.measurements / SHORT, values.sparsity / values.measurements]}
        limit={limit}
        setUp={linkTo({ noise: 0, sparsity: 80 })}
        controls={
          <>
            {counts}
            <Switch label="Solver" {...bind('map')} />
            <Seed {...bind('seed')} />
          </>
        }
      />
    </>
  );
}
