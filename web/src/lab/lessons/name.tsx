import type { ChannelVote, DetailedIdentification, Gallery } from 'sparseye';
import { StoredCrop } from '../../gallery/stored_crop.tsx';
import { sampleName } from '../../state/contents.ts';

import { Figure } from '../../ui/figure.tsx';
import { Bar } from '../../ui/layout.tsx';
import { ChannelPicture } from '../../ui/pictures.tsx';
import { channelTitle, decimal } from '../../wording.ts';
import { run } from '../core/run.ts';
import { Label, Line } from '../plot/marks.tsx';
import { INK } from '../plot/pens.ts';
import { PeoplePlot } from '../plot/people_plot.tsx';
import type { Axis } from '../plot/plot.tsx';
import { EYE, eyeOf, galleryUnder, identifyCrop, type PresetName, PRESETS } from '../state/eyes.ts';
import { range, SEED, settingsFrom, someOf } from '../state/settings.ts';
import { useLive } from '../state/use_live.ts';
import { Menu, Player, Seed, Slider } from '../ui/controls.tsx';
import { Experiment, Question, Readouts } from '../ui/lesson.tsx';
import { CELLS, Painter } from '../ui/painter.tsx';
import { Panel } from '../ui/panel.tsx';
import { tex } from '../ui/tex.tsx';

const SETTINGS = {
  eye: EYE,
  atoms: range(4, 1, 8),
  noise: range(0, 0, 0.3, 0.02),
  blur: range(0, 0, 6, 0.5),
  shift: range(0, -24, 24, 2),
  cast: range(0, -1, 1, 0.1),
  covered: someOf([], CELLS),
  seed: SEED,
};

const VIEWS: Record<PresetName, { note: string; residuals: Axis; scores: Axis }> = {
  paper: {
    note: 'The brightness channel, at 10×9 pixels.',
    residuals: { domain: [0, 1.1], ticks: [0, 0.5, 1] },
    scores: { domain: [0, 0.8], ticks: [0, 0.4, 0.8] },
  },
  robust: {
    note: 'It codes 9,200 measurements of edges and ripples. The pictures show the aligned eyes behind them.',
    residuals: { domain: [0.8, 1.02], ticks: [0.8, 0.9, 1] },
    scores: { domain: [0, 3], ticks: [0, 1, 2, 3] },
  },
};

interface CodeProps {
  preset: PresetName;
  people: string[];
  vote: ChannelVote;
  gallery: Gallery;
}

function Code({ preset, people, vote: { details, label, sci }, gallery }: CodeProps) {
  if (!details) return null;
  const residuals = people.map((person, index) => ({ person, value: details.residuals[index] ?? 0 }));
  return (
    <div class="span-6 stack">
      <Panel
        title={`The code, under ${preset}`}
        span={12}
        holds="table"
        rows={() => details.coefficients}
        note={VIEWS[preset].note}
      >
        <div class={`mixture ${preset}`}>
          <Figure title={`The probe, under ${preset}`} caption="Probe y">
            <ChannelPicture channel={details.probe} label="The probe" />
          </Figure>
          <b aria-hidden="true">≈</b>
          <Figure title={`The mix, under ${preset}`} caption="Mix Ax">
            <ChannelPicture channel={details.reconstruction} label="The mix of atoms" />
          </Figure>
          <b aria-hidden="true">=</b>
          <ol aria-label="Atoms">
            {details.coefficients.map(({ record, label: person, weight }) => (
              <li key={record} class={person === label ? 'named' : undefined}>
                <StoredCrop gallery={gallery} record={record} />
                <small>{person}</small>
                <b>× {decimal(weight)}</b>
              </li>
            ))}
          </ol>
        </div>
      </Panel>
      <Panel title={`Residuals, under ${preset}`} span={12} rows={() => residuals}>
        <PeoplePlot y={{ title: 'Residual', ...VIEWS[preset].residuals }} base={1} values={residuals} best={label} />
        <Readouts values={{ 'Least residual': label ? sampleName(label) : 'Nobody', SCI: decimal(sci ?? 0) }} />
      </Panel>
    </div>
  );
}

function AtomByAtom() {
  const { values, bind, linkTo } = settingsFrom(SETTINGS);
  const { eye, atoms } = values;
  const codes = useLive(
    async (signal) => {
      const image = await eyeOf(eye);
      const codeUnder = async (preset: PresetName) => {
        const gallery = await galleryUnder(preset);
        const { people, channels } = await gallery.identify(
          { image, eyes: [] },
          { method: 'omp', sparsity: atoms, details: true, signal },
        );
        const vote = channels.find(({ channel }) => channel === 'brightness') ?? channels[0];
        return vote ? [{ preset, people, vote, gallery }] : [];
      };
      return (await Promise.all(PRESETS.map(codeUnder))).flat();
    },
    [eye, atoms],
  );

  return (
    <Experiment
      title="An eye made of other eyes"
      about={
        <>
          Now the atoms are 60 enrolled eyes of 20 people, and {tex`y`} is a new photo, the <em>probe</em>. OMP builds
          it one atom at a time. To name it, keep only one person’s coefficients, {tex`\delta_c(x)`}, and see how much
          is left over: the least <em>residual</em> wins, and somebody who explains nothing leaves 1. The sparsity
          concentration index (SCI) says how much of the code belongs to one person.
        </>
      }
      equations={{
        'Residual of person c': tex`r_c=\lVert y-A\,\delta_c(x)\rVert`,
        'Among C people': tex`\mathrm{SCI}=\dfrac{C\max_c\lVert\delta_c(x)\rVert_1/\lVert x\rVert_1-1}{C-1}`,
      }}
      work={[codes]}
      controls={
        <>
          <Player label="Atoms" {...bind('atoms')} pace={900} />
          <Menu label="Eye" {...bind('eye')} />
        </>
      }
      question={
        <Question
          ask="This probe is a stranger. What is the SCI with one atom? What happens as you add more, and how does an enrolled person differ?"
          setUp={linkTo({ eye: '022', atoms: 1 })}
        >
          With one atom the SCI is exactly 1, stranger or not: the whole code is one person’s. So SCI measures
          concentration, and not truth. With more atoms a stranger’s code scatters over many people and the SCI falls,
          while an enrolled person’s stays mostly on their own photos.
        </Question>
      }
    >
      {codes.value?.map((code) => (
        <Code key={code.preset} {...code} />
      ))}
    </Experiment>
  );
}

function Verdict({ preset, answer }: { preset: PresetName; answer: DetailedIdentification | string }) {
  const title = `Scores, under ${preset}`;
  if (typeof answer === 'string') {
    return (
      <Panel title={title} span={6} holds="table" note={answer}>
        <Readouts values={{ Answer: 'Turned away' }} />
      </Panel>
    );
  }
  const { label, candidates, people, threshold } = answer;
  const scores = people.map((person) => ({
    person,
    value: candidates.find(({ label }) => label === person)?.score ?? 0,
  }));
  return (
    <Panel title={title} span={6} rows={() => scores}>
      <Readouts
        values={{ Answer: label ? sampleName(label) : 'Unknown', 'Best score': decimal(candidates[0]?.score ?? 0) }}
      />
      <PeoplePlot y={{ title: 'Score', ...VIEWS[preset].scores }} values={scores} best={candidates[0]?.label}>
        {threshold > 0 && (
          <>
            <Line
              points={[
                [-1, threshold],
                [people.length, threshold],
              ]}
              pen={{ colour: INK, dash: '5 4' }}
              width={1.5}
            />
            <Label at={[people.length - 0.5, threshold]} offset={[0, -6]} anchor="end">
              Threshold
            </Label>
          </>
        )}
      </PeoplePlot>
    </Panel>
  );
}

function Votes({ answer: { channels }, truth }: { answer: DetailedIdentification; truth: string }) {
  return (
    <Panel
      title="Twelve votes, under paper"
      span={12}
      holds="table"
      rows={() => channels.map(({ channel, label, sci, retained }) => ({ channel, label, sci, retained }))}
      note="Each channel’s vote, with its SCI. A tick marks the right person, and a vote that is struck out was too unsure to count."
    >
      <ul class="ballots">
        {channels.map(({ channel, label, sci, retained }) => (
          <li key={channel} class={label === truth ? 'named' : undefined}>
            <small>{channelTitle(channel)}</small>
            <b>
              {label === truth ? '✓' : '✗'} {retained ? label : <s>{label ?? 'Nobody'}</s>}
            </b>
            <small>{decimal(sci ?? 0)}</small>
            <Bar fraction={sci ?? 0} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Spoiling() {
  const { values, bind, set, linkTo } = settingsFrom(SETTINGS);
  const { eye, noise, blur, shift, cast, covered, seed } = values;
  const disturbance = { noise, blur, shift, cast, covered, seed };
  const probe = useLive(
    async (signal) => ({ eye, disturbance, pixels: await run('disturb', disturbance, signal, [await eyeOf(eye)]) }),
    [eye, disturbance],
  );
  // The picture follows the brush at once, and the answers follow the picture.
  const answers = useLive(
    async (signal) => {
      if (!probe.value) return undefined;
      const { pixels, eye } = probe.value;
      const [paper, robust] = await Promise.all([
        identifyCrop('paper', pixels, signal),
        identifyCrop('robust', pixels, signal),
      ]);
      return { paper, robust, eye };
    },
    [probe.value?.eye, probe.value?.disturbance],
  );
  const shown = answers.value;

  return (
    <Experiment
      title="Spoil the probe"
      about={
        <>
          The <code>paper</code> preset codes twelve small channels with REN. Each votes for its least residual, with
          its SCI as the weight, and the votes are added up: <em>fusion</em>. The <code>robust</code> preset aligns the
          eye, codes one long descriptor, and answers “unknown” unless a score clears its threshold. Find what breaks
          each.
        </>
      }
      equations={{ Fusion: tex`\mathrm{score}_c=\tfrac1{12}\textstyle\sum_{k\text{ votes for }c}\mathrm{SCI}_k` }}
      work={[probe, answers]}
      controls={
        <>
          <Slider label="Noise" {...bind('noise')} format={decimal} />
          <Slider label="Blur" {...bind('blur')} format={(pixels) => `${pixels} px`} />
          <Slider label="Shift" {...bind('shift')} format={(pixels) => `${decimal(pixels, 0)} px`} />
          <Slider label="Blue to orange" {...bind('cast')} />
          <Menu label="Eye" {...bind('eye')} />
          <Seed {...bind('seed')} />
        </>
      }
      question={
        <Question
          ask="Turn the light fully orange. What happens to the red, green and blue votes? Then shift the eye by 16 pixels instead. Which preset copes?"
          setUp={linkTo({})}
        >
          Those three hold: a cast only scales each of them, and every vector is scaled to length 1 before it is coded.
          Hue and saturation mix the three, so they move. A shift of 16 is a whole pixel at 10×9, and <code>paper</code>{' '}
          loses most of its score. <code>robust</code> aligns the eye first, and still names the person.
        </Question>
      }
    >
      {probe.value && (
        <Panel
          title="The probe"
          span={4}
          holds="picture"
          note="Drag to cover the eye. By keyboard, arrows move, Space covers or uncovers, and Shift with an arrow paints."
        >
          <Painter pixels={probe.value.pixels} {...bind('covered')} />
          <button class="button small more" onClick={() => set({ covered: [] })}>
            Uncover all
          </button>
        </Panel>
      )}
      {shown && (
        <div class="span-8 figures">
          {PRESETS.map((preset) => (
            <Verdict key={preset} preset={preset} answer={shown[preset]} />
          ))}
          {typeof shown.paper !== 'string' && <Votes answer={shown.paper} truth={shown.eye} />}
        </div>
      )}
    </Experiment>
  );
}

export default function Name() {
  return (
    <>
      <AtomByAtom />
      <Spoiling />
    </>
  );
}
