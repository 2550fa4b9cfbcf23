import type { DetailedIdentification } from 'sparseye';
import { sampleName } from '../../../state/contents.ts';
import { Bar } from '../../../ui/layout.tsx';
import { channelTitle, decimal } from '../../../wording.ts';
import { run } from '../../core/run.ts';
import { Label, Line } from '../../plot/marks.tsx';
import { INK } from '../../plot/pens.ts';
import { PeoplePlot } from '../../plot/people_plot.tsx';
import type { Axis } from '../../plot/plot.tsx';
import { eyeOf, identifyCrop, type PresetName, PRESETS } from '../../state/eyes.ts';
import { settingsFrom } from '../../state/settings.ts';
import { useLive } from '../../state/use_live.ts';
import { Menu, Seed, Slider } from '../../ui/controls.tsx';
import { Experiment, Question, Readouts } from '../../ui/lesson.tsx';
import { GRID, Painter } from '../../ui/painter.tsx';
import { Panel } from '../../ui/panel.tsx';
import { tex } from '../../ui/tex.tsx';
import { SETTINGS } from './settings.ts';

const SCORES: Record<PresetName, Axis> = {
  paper: { domain: [0, 0.8], ticks: [0, 0.4, 0.8] },
  robust: { domain: [0, 3], ticks: [0, 1, 2, 3] },
};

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
      <PeoplePlot y={{ title: 'Score', ...SCORES[preset] }} values={scores} best={candidates[0]?.label}>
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

export function Spoiling() {
  const { values, bind, set, linkTo } = settingsFrom(SETTINGS);
  const { eye, noise, blur, shift, cast, covered, seed } = values;
  const disturbance = { noise, blur, shift, cast, covered: { ...GRID, cells: covered }, seed };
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
          Hue and chromaticity mix the three, so their votes move. A shift of 16 is a whole pixel at 10×9, and{' '}
          <code>paper</code> loses most of its score. <code>robust</code> aligns the eye first, and still names the
          person.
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
