import { decimal } from '../../wording.ts';
import type { Path, Point, Round } from '../core/experiments.ts';
import { run } from '../core/run.ts';
import { Dots, Line, nonZeros, Stems } from '../plot/marks.tsx';
import { BLUE, FAINT, GREEN, INK, MUTED, ORANGE, type Pen, TRUTH } from '../plot/pens.ts';
import { Plot } from '../plot/plot.tsx';
import { range, SEED, settingsFrom } from '../state/settings.ts';
import { useLive } from '../state/use_live.ts';
import { Player, Seed, Slider } from '../ui/controls.tsx';
import { Experiment, Question, Readouts } from '../ui/lesson.tsx';
import { Panel } from '../ui/panel.tsx';
import { tex } from '../ui/tex.tsx';

const ROUNDS = 6;
const SETTINGS = {
  round: range(1, 1, ROUNDS),
  l1: range(0.3, 0.05, 2, 0.05),
  l2: range(0.3, 0, 1, 0.01),
  correlation: range(0.99, 0, 1, 0.01),
  strength: range(1, 0.05, 3, 0.05),
  seed: { ...SEED, start: 2 },
};

const CODE: Pen = { colour: GREEN, symbol: 'dot' };
const TWINS: [Pen, Pen] = [
  { colour: BLUE, dash: 'none', symbol: 'square' },
  { colour: ORANGE, dash: '7 5', symbol: 'dot' },
];
const OTHER: Pen = { colour: MUTED, dash: 'none' };
const STRONGEST = 4;

function RoundPanels({ round, truth }: { round: Round; truth: number[] }) {
  const { weights, code } = round;
  const x = { title: 'Atom', domain: [-1, truth.length] as Point };
  const rows = () => code.map((value, atom) => ({ atom, truth: truth[atom], weight: weights[atom], value }));
  const largest = truth.indexOf(Math.max(...truth));
  return (
    <>
      <Panel title="The weights going in" span={6} rows={rows}>
        <Plot
          label="Each atom’s weight"
          x={x}
          y={{ domain: [0, 1], ticks: [0, 0.5, 1] }}
          height={210}
          legend={{ 'Price of using the atom, w': { colour: ORANGE, symbol: 'square' } }}
        >
          <Stems values={weights} pen={{ colour: ORANGE }} area={0} width={5} />
        </Plot>
        <Readouts
          values={{
            [`Atom ${largest}: weight`]: decimal(weights[largest] ?? 0),
            'Highest weight': decimal(Math.max(...weights)),
          }}
        />
      </Panel>
      <Panel title="The code coming out" span={6} rows={rows}>
        <Plot
          label="The code, against the truth"
          x={x}
          y={{ domain: [-2.5, 3.5] }}
          height={210}
          legend={{ 'Coefficient x': CODE, Truth: TRUTH }}
        >
          <Stems values={code} pen={CODE} />
          <Dots points={nonZeros(truth)} pen={TRUTH} area={90} />
        </Plot>
        <Readouts
          values={{
            [`Atom ${largest}: coefficient`]: decimal(code[largest] ?? 0),
            'Non-zeros': round.nonZeros,
            'Distance from the truth': decimal(round.error),
            'Every sign right': round.signsHold ? 'Yes' : 'No',
          }}
        />
      </Panel>
    </>
  );
}

interface PathPanelProps {
  title: string;
  path: Path;
  twins: [number, number];
  l1: number;
}

function PathPanel({ title, path: { knots, code }, twins, l1 }: PathPanelProps) {
  const trace = (atom: number): Point[] => [
    [STRONGEST, 0],
    ...knots.map((knot): Point => [knot.l1, knot.code[atom] ?? 0]),
  ];
  const others = [...code.keys()].filter((atom) => !twins.includes(atom) && knots.some((knot) => knot.code[atom]));
  return (
    <Panel
      title={title}
      span={6}
      rows={() => knots.flatMap((knot) => nonZeros(knot.code).map(([atom, value]) => ({ l1: knot.l1, atom, value })))}
    >
      <Plot
        label={`${title}: each coefficient as the penalty weakens`}
        x={{ title: 'τ₁, from strong to weak', domain: [STRONGEST, 0] }}
        y={{ title: 'Coefficient', domain: [-2.5, 3.5] }}
        height={270}
        legend={{ 'First twin': TWINS[0], 'Second twin': TWINS[1], 'Other atoms': OTHER }}
      >
        {others.map((atom) => (
          <Line key={atom} points={trace(atom)} pen={{ colour: FAINT }} width={1.5} />
        ))}
        <Line
          points={[
            [l1, -2.5],
            [l1, 3.5],
          ]}
          pen={{ colour: INK, dash: '2 3' }}
          width={1.25}
        />
        {([0, 1] as const).map((twin) => (
          <g key={twin}>
            <Line points={trace(twins[twin])} pen={TWINS[twin]} width={3} />
            <Dots points={[[l1, code[twins[twin]] ?? 0]]} pen={TWINS[twin]} area={twin ? 55 : 110} />
          </g>
        ))}
      </Plot>
      <Readouts values={{ 'First twin': decimal(code[twins[0]] ?? 0), 'Second twin': decimal(code[twins[1]] ?? 0) }} />
    </Panel>
  );
}

export default function Reweighting() {
  const { values, bind, linkTo } = settingsFrom(SETTINGS);
  const { l1, strength, l2, correlation, seed } = values;
  const rounds = useLive(
    (signal) => run('reweighting', { l1, l2, correlation: 0, seed, rounds: ROUNDS }, signal),
    [l1, seed],
  );
  const paths = useLive(
    (signal) => run('reweighting', { l1: strength, l2, correlation, seed, rounds: 1 }, signal),
    [strength, l2, correlation, seed],
  );
  const round = rounds.value?.rounds[values.round - 1];

  return (
    <>
      <Experiment
        title="Each answer sets the next price"
        about={
          <>
            One strength cannot be both harsh enough to silence noise and mild enough to spare real coefficients. So
            REN, the re-weighted elastic net, gives each atom a price of its own. Round 1 charges ½ for all. After that,
            an atom that was large gets cheaper, and one that was small or absent costs up to twice as much. Here{' '}
            {tex`\tau_2=\tau_1/10`}.
          </>
        }
        equations={{
          Penalty: tex`\textstyle\tau_1\sum w_i\lvert x_i\rvert + \tau_2\sum(1-w_i)^2x_i^2`,
          'Next round': tex`w_i \leftarrow 1\,/\,(\lvert x_i\rvert+1)`,
        }}
        work={[rounds]}
        controls={
          <>
            <Player label="Round" {...bind('round')} pace={1100} />
            <Slider label="Strength τ₁" {...bind('l1')} format={decimal} />
            <Seed {...bind('seed')} />
          </>
        }
        question={
          <Question
            ask="Read atom 4’s coefficient in round 1, and predict its weight in round 2. What will an atom at zero pay? Press Step to check."
            setUp={linkTo({})}
          >
            The coefficient is 2.62, so its weight falls from ½ to 1/(2.62 + 1) = 0.28, and it is shrunk less. An atom
            at zero pays 1/(0 + 1) = 1, which is double, and the small false coefficients are priced out.
          </Question>
        }
      >
        {rounds.value && round && <RoundPanels round={round} truth={rounds.value.truth} />}
      </Experiment>

      <Experiment
        title="The path, and a pair of twins"
        about="As the penalty weakens, atoms enter one by one, and every coefficient moves in straight pieces: the regularisation path. Two of these atoms are twins, like two photos of one eye, and both truly have a coefficient of 1.2. The lasso hardly cares how they share, so noise decides. The elastic net’s squares are least when the shares are equal."
        equations={{
          Lasso: tex`\tfrac12\lVert y-Ax\rVert^2+\tau_1\lVert x\rVert_1`,
          'Elastic net': tex`\tfrac12\lVert y-Ax\rVert^2+\tau_1\lVert x\rVert_1+\tau_2\lVert x\rVert^2`,
        }}
        work={[paths]}
        controls={
          <>
            <Slider label="Twins’ correlation" {...bind('correlation')} format={decimal} />{' '}
            <Slider label="Strength τ₁" {...bind('strength')} format={decimal} />
            <Slider label="Ridge τ₂" {...bind('l2')} format={decimal} />
            <Seed {...bind('seed')} />
          </>
        }
        question={
          <Question
            ask="Raise the twins’ correlation from 0 to 1. How does each method share the weight between two identical atoms?"
            setUp={linkTo({ correlation: 0 })}
          >
            The elastic net gives them exactly the same, however small τ₂ is, because {tex`a^2+b^2`} with a fixed sum is
            least at {tex`a=b`}. To the lasso every split with one sign costs the same, and this solver gives everything
            to one twin.
          </Question>
        }
      >
        {paths.value && (
          <>
            <PathPanel title="The lasso’s path" path={paths.value.lasso} twins={paths.value.twins} l1={strength} />
            <PathPanel
              title="The elastic net’s path"
              path={paths.value.elasticNet}
              twins={paths.value.twins}
              l1={strength}
            />
          </>
        )}
      </Experiment>
    </>
  );
}
