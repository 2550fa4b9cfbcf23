import { decimal } from '../../wording.ts';
import type { Point, TwoStages } from '../core/experiments.ts';
import { run } from '../core/run.ts';
import { Hinton, SIGNS } from '../plot/hinton.tsx';
import { Box, Dots, Label, nonZeros, Stems } from '../plot/marks.tsx';
import { BLUE, FAINT, GREEN, INK, type Pen } from '../plot/pens.ts';
import { type Axis, Plot } from '../plot/plot.tsx';
import { bytesAt, eyeOf, labelAt, remembered } from '../state/eyes.ts';
import { growing, oneOf, range, settingsFrom } from '../state/settings.ts';
import { useLive } from '../state/use_live.ts';
import { Player, Slider, Switch } from '../ui/controls.tsx';
import { Experiment, Question, Readouts } from '../ui/lesson.tsx';
import { percent, shortTime } from '../ui/numbers.ts';
import { Panel, Table } from '../ui/panel.tsx';
import { tex } from '../ui/tex.tsx';

/** Five photos each of eight people. */
const PHOTOS = import.meta.glob<string>('../../../../samples/enrolled/00[1-8]/left-*.jpg', {
  query: '?url',
  import: 'default',
  eager: true,
});
const ATOM_URLS = Object.values(PHOTOS);
const PHOTOS_EACH = 5;
const PROBE = '004';

const SETTINGS = {
  iterations: growing(10, 1, 2000, 1.3),
  sparsity: range(4, 1, 10),
  size: oneOf('6x5', { '4x4': '16', '6x5': '30', '10x9': '90' }),
  rows: oneOf('plain', { plain: 'As printed', orthonormal: 'Preconditioned' }),
};

const vectorsAt = remembered(async (size: string) => {
  const [width = 0, height = 0] = size.split('x').map(Number);
  return run('greyVectors', { width, height }, undefined, await Promise.all([...ATOM_URLS.map(bytesAt), eyeOf(PROBE)]));
});

const ATOMS: Axis = {
  domain: [-0.5, ATOM_URLS.length - 0.5],
  ticks: [...ATOM_URLS.keys(), ATOM_URLS.length].filter((atom) => atom % PHOTOS_EACH === 0).map((atom) => atom - 0.5),
  bands: [...new Set(Object.keys(PHOTOS).map(labelAt))],
  room: 22,
};
const FIRST: Pen = { colour: INK, symbol: 'ring' };
const SECOND: Pen = { colour: GREEN, symbol: 'dot' };

function Times({ milliseconds: { setUp, first, second } }: Pick<TwoStages, 'milliseconds'>) {
  const parts = [
    { part: 'Ω, once for a gallery', milliseconds: setUp },
    { part: 'Stage one, CoSaMP', milliseconds: first },
    { part: 'Stage two', milliseconds: second },
  ];
  return (
    <Panel
      title="Where the time goes"
      span={6}
      rows={() => parts}
      note="Every probe needs stage one, so TSSR cannot be faster than the CoSaMP inside it."
    >
      <Plot
        label={parts.map(({ part, milliseconds }) => `${part}: ${shortTime(milliseconds)}`).join('. ')}
        x={{ log: true, domain: [1e-3, 1000], ticks: [1e-3, 0.1, 10], format: shortTime }}
        y={{ domain: [parts.length, 0], ticks: [], room: 6 }}
        height={126}
      >
        {parts.map(({ part, milliseconds }, row) => (
          <g key={part}>
            <Box from={[0, row + 0.5]} to={[milliseconds, row + 0.85]} fill={row ? BLUE : FAINT} />
            <Label at={[0, row + 0.38]}>{`${part}: ${shortTime(milliseconds)}`}</Label>
          </g>
        ))}
      </Plot>
    </Panel>
  );
}

export default function Stages() {
  const { values, bind, linkTo } = settingsFrom(SETTINGS);
  const { iterations, sparsity } = values;
  const stages = useLive(async (signal) => {
    const vectors = await vectorsAt(values.size);
    return run('twoStages', { vectors, iterations, sparsity, precondition: values.rows === 'orthonormal' }, signal);
  }, values);
  const result = stages.value;
  const reach = Math.max(1, ...(result ? [...result.z, ...result.x].map(Math.abs) : []));

  return (
    <Experiment
      title="A gallery that describes itself"
      about={
        <>
          TSSR, the two-stage method, first codes each of the {ATOM_URLS.length} enrolled eyes over all of them, by
          accelerated linearised Bregman (ALB). Those codes are the columns of {tex`\Omega`}. A probe is then coded
          twice by CoSaMP, with {tex`K`} atoms: over the eyes, giving {tex`z`}, and over {tex`\Omega`}, giving {tex`x`}.
          Press Play to watch {tex`\Omega`} converge.
        </>
      }
      equations={{
        'Column j of Ω': tex`\min\ \lVert\omega\rVert_1+\tfrac1{2\alpha}\lVert\omega\rVert^2,\ \ A\omega=a_j`,
        'Two stages': tex`y\approx Az,\qquad z\approx\Omega x`,
        'Sure recovery': tex`K<\tfrac12(1+1/M)`,
      }}
      work={[stages]}
      controls={
        <>
          <Player label="ALB iteration" {...bind('iterations')} pace={260} />
          <Slider label="Sparsity K" {...bind('sparsity')} />
          <Switch label="Pixels in an atom, m" {...bind('size')} />
          <Switch label="ALB" {...bind('rows')} />
        </>
      }
      question={
        <Question
          ask="With 90 pixels the atoms are independent. What must Ω converge to, and what does stage two then do to z? Switch to the preconditioned ALB to get there at once."
          setUp={linkTo({ size: '10x9', iterations: 10 })}
        >
          The identity: among independent atoms, the only way to make an atom is from itself. Then {tex`x=z`}, and TSSR
          is CoSaMP with extra work. With fewer pixels Ω still ends near the identity, as an atom is the cheapest code
          for itself. It is an unfinished Ω that links a photo to its look-alikes.
        </Question>
      }
    >
      {result && (
        <>
          <Panel
            title="The matrix Ω"
            span={5}
            rows={() => result.basis.map(([row, column, value]) => ({ row, column, value }))}
          >
            <Plot
              label="Ω, which gathers on its diagonal as ALB converges"
              x={{ ...ATOMS, title: 'The eye that is coded: five photos a person' }}
              y={{ ...ATOMS, title: 'The eyes that it is made of', domain: ATOMS.domain.toReversed() as Point }}
              height="square"
              legend={SIGNS}
            >
              <Hinton entries={result.basis} />
            </Plot>
            <Readouts
              values={{ 'Mean of the diagonal': decimal(result.meanDiagonal), 'Non-zeros': result.basis.length }}
            />
          </Panel>
          <div class="span-7 figures">
            <Panel
              title={`Two codes of person ${PROBE}`}
              span={12}
              rows={() => result.z.map((z, atom) => ({ atom, z, x: result.x[atom] }))}
            >
              <Plot
                label="The codes z and x"
                x={{ ...ATOMS, title: 'Atoms, by person' }}
                y={{ domain: [-reach, reach], ticks: [-1, 0, 1] }}
                height={150}
                legend={{ 'Stage one, z': FIRST, 'Stage two, x': SECOND }}
              >
                <Stems values={result.x} pen={SECOND} />
                <Dots points={nonZeros(result.z)} pen={FIRST} area={110} />
              </Plot>
              <Readouts values={{ 'x differs from z by': percent(result.difference) }} />
            </Panel>
            <Table
              title="Coherence and K"
              span={6}
              rows={[
                { Atoms: 'These eyes', 'Coherence M': result.coherence, K: result.guaranteedSparsity },
                {
                  Atoms: 'The best of this shape',
                  'Coherence M': result.leastCoherence,
                  K: Math.floor(result.sparsityBound),
                },
              ]}
              formats={{ 'Coherence M': (value) => decimal(value, 3) }}
              note="Coherence M is the largest cosine between two atoms. Eyes are so alike that recovery is sure for one atom only. The TSSR paper’s K = 1 + 1/M takes the best M that any dictionary could have, so it guarantees nothing."
            />
            <Times milliseconds={result.milliseconds} />
          </div>
        </>
      )}
    </Experiment>
  );
}
