import { decimal } from '../../wording.ts';
import type { BestScore, OpenSet, Point } from '../core/experiments.ts';
import { run } from '../core/run.ts';
import { Box, Dots, Handle, Label, Line } from '../plot/marks.tsx';
import { BLUE, GREEN, INK, MUTED, ORANGE, type Pen, PURPLE } from '../plot/pens.ts';
import { type Axis, Plot } from '../plot/plot.tsx';
import { bytesAt, identifyCrop, labelAt, type PresetName, PRESETS, remembered } from '../state/eyes.ts';
import { oneOf, range, settingsFrom } from '../state/settings.ts';
import { useLive } from '../state/use_live.ts';
import { Slider, Switch } from '../ui/controls.tsx';
import { Experiment, Question } from '../ui/lesson.tsx';
import { percent } from '../ui/numbers.ts';
import { Panel, Table } from '../ui/panel.tsx';
import { tex } from '../ui/tex.tsx';

// The sample gallery holds none of these.
const URLS = import.meta.glob<string>(
  ['../../../../samples/{probes,strangers}/*/*.jpg', '../../../../samples/enrolled/*/right-neutral-turned-b.jpg'],
  {
    query: '?url',
    import: 'default',
    eager: true,
  },
);
const isStranger = (path: string) => path.includes('/strangers/');
const STRANGERS = Object.keys(URLS).filter(isStranger);
const ENROLLED = Object.keys(URLS).filter((path) => !isStranger(path));
/** The two kinds take turns, so that the picture makes sense while it fills in. */
const VISITS = ENROLLED.flatMap((path, index) => [path, ...STRANGERS.slice(index, index + 1)]);
const BATCH = 6;

const CAMERAS = { studio: undefined, poor: { noise: 0.04, blur: 1.5, shift: 6, cast: 0.5, seed: 1 } };

const TOPS = { paper: 0.9, robust: 3 };
const SETTINGS = {
  paper: range(0, 0, TOPS.paper, 0.01),
  robust: range(1, 0, TOPS.robust, 0.01),
  share: range(0.5, 0, 1, 0.05),
  camera: oneOf('studio', { studio: 'Studio', poor: 'Poor' }),
};
type Camera = keyof typeof CAMERAS;

const scorerFor = (camera: Camera) =>
  remembered(async (path: string) => {
    const file = await bytesAt(URLS[path] ?? '');
    const disturbance = CAMERAS[camera];
    const image = disturbance ? await run('disturb', disturbance, undefined, [file]) : file;
    async function under(preset: PresetName): Promise<BestScore> {
      const answer = await identifyCrop(preset, image);
      const best = typeof answer === 'string' ? undefined : answer.candidates[0];
      return { person: labelAt(path), enrolled: !isStranger(path), best: best?.label ?? null, score: best?.score ?? 0 };
    }
    const [paper, robust] = await Promise.all([under('paper'), under('robust')]);
    return { paper, robust };
  });
const SCORERS = { studio: scorerFor('studio'), poor: scorerFor('poor') };

const KINDS = {
  'Enrolled, right': { colour: BLUE, symbol: 'square' },
  'Enrolled, wrong': { colour: MUTED, symbol: 'cross' },
  'Strangers, downwards': { colour: ORANGE, symbol: 'square' },
} satisfies Record<string, Pen>;
const PENS: Record<PresetName, Pen> = {
  paper: { colour: PURPLE, dash: '7 4', symbol: 'square' },
  robust: { colour: GREEN, dash: 'none', symbol: 'dot' },
};
const RATE: Axis = { domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], format: percent, room: 34 };

interface HistogramProps {
  preset: PresetName;
  bins: OpenSet['bins'];
  value: number;
  onChange: (threshold: number) => void;
}

function Histogram({ preset, bins, value: threshold, onChange }: HistogramProps) {
  const top = TOPS[preset];
  const reach = Math.max(12, ...bins.flatMap(({ right, wrong, strangers }) => [right + wrong, strangers])) + 1;
  return (
    <Panel title={`Best scores, under ${preset}`} span={12} rows={() => bins}>
      <Plot
        label={`Best scores under ${preset}: drag the threshold, or move it with the arrow keys`}
        x={{ title: 'The score of the best match', domain: [0, top] }}
        y={{ title: 'Photos', domain: [-reach, reach], format: (count) => String(Math.abs(count)) }}
        height={170}
        legend={KINDS}
        drag={{ at: [threshold, 0], step: [top / 30, 0], onMove: ([score]) => onChange(score) }}
      >
        <Box from={[threshold, -reach]} to={[top, reach]} fill={INK} opacity={0.06} />
        {bins.map(({ from, to, right, wrong, strangers }) => (
          <g key={from} stroke="var(--card)">
            <Box from={[from, 0]} to={[to, right]} fill={BLUE} />
            <Box from={[from, 0]} to={[to, -strangers]} fill={ORANGE} />
            <Box from={[from, right]} to={[to, right + wrong]} fill={MUTED} opacity={0.4} />
            <Dots
              points={wrong ? [[(from + to) / 2, right + wrong / 2]] : []}
              pen={KINDS['Enrolled, wrong']}
              area={30}
            />
          </g>
        ))}
        <Line
          points={[
            [threshold, -reach],
            [threshold, reach],
          ]}
          pen={{ colour: INK }}
          width={2}
        />
        <Handle at={[threshold, 0.8 * reach]} />
        <Label at={[top, -reach]} offset={[-6, -8]} anchor="end">
          {`Named above ${decimal(threshold)}`}
        </Label>
      </Plot>
    </Panel>
  );
}

export default function Strangers() {
  const { values, bind, linkTo } = settingsFrom(SETTINGS);
  const scores = useLive<Record<PresetName, BestScore>[]>(async (_, show) => {
    const done = [];
    for (let from = 0; from < VISITS.length; from += BATCH) {
      done.push(...(await Promise.all(VISITS.slice(from, from + BATCH).map(SCORERS[values.camera]))));
      show([...done]);
    }
    return done;
  }, values.camera);
  const scored = scores.value ?? [];

  const results = useLive(
    (signal) =>
      Promise.all(
        (scored.length > 0 ? PRESETS : []).map(async (preset) => {
          const answers = scored.map((visit) => visit[preset]);
          const settings = { answers, threshold: values[preset], top: TOPS[preset], strangerShare: values.share };
          return { preset, photos: answers.length, ...(await run('openSet', settings, signal)) };
        }),
      ),
    [values, scored],
  );
  const shown = results.value ?? [];

  return (
    <Experiment
      title="Somebody always scores best"
      about={
        <>
          Papers often report <em>closed-set</em> accuracy: how often the best match is right, given that the probe is
          enrolled. But a stranger has a best match too. Only a threshold can turn them away, and it turns away some
          enrolled people with them. Each threshold is one point on the ROC curve, which plots the gain against the
          cost.
        </>
      }
      equations={{
        'Name if': tex`\max_c\ \mathrm{score}_c>t`,
        'Right at the door': tex`(1-s)\,\text{identified}+s\,(1-\text{false accepts})`,
      }}
      work={[scores, results]}
      controls={
        <>
          <Slider label="Threshold, paper" {...bind('paper')} format={decimal} />
          <Slider label="Threshold, robust" {...bind('robust')} format={decimal} />
          <Slider label="Strangers s" {...bind('share')} format={percent} />
          <Switch label="Camera" {...bind('camera')} />
        </>
      }
      question={
        <Question
          ask="With a threshold of 0, a recogniser names everybody. If half of the visitors are strangers, how often can it be right, however good its closed-set accuracy? Drag paper’s threshold to do better."
          setUp={linkTo({ robust: 0 })}
        >
          Half the time at most: every stranger gets a name, and every such name is wrong. Closed-set accuracy does not
          move with the threshold at all, which is why it flatters. What matters is the gap between the two histograms.
        </Question>
      }
    >
      {shown.length > 0 && (
        <>
          <div class="span-7 stack">
            {shown.map(({ preset, bins }) => (
              <Histogram key={preset} preset={preset} bins={bins} {...bind(preset)} />
            ))}
          </div>
          <div class="span-5 stack">
            <Panel
              title="The ROC curve"
              span={12}
              rows={() => shown.flatMap(({ preset, curve }) => curve.map((point) => ({ preset, ...point })))}
            >
              <Plot
                label="Enrolled people identified against strangers named, with a mark at each preset’s threshold"
                x={{ ...RATE, title: 'False accepts: strangers who are named' }}
                y={{ ...RATE, title: 'Identified rightly' }}
                height={250}
                legend={PENS}
              >
                {shown.toReversed().map(({ preset, curve, falseAccepts, identified }) => (
                  <g key={preset}>
                    <Line
                      points={curve.map((point): Point => [point.falseAccepts, point.identified])}
                      pen={PENS[preset]}
                      width={2.75}
                    />
                    <Dots points={[[falseAccepts, identified]]} pen={PENS[preset]} area={170} />
                  </g>
                ))}
              </Plot>
            </Panel>
            <Table
              title="At these thresholds"
              span={12}
              rows={shown.map(({ preset, closedSet, identified, falseAccepts, atTheDoor }) => ({
                Preset: preset,
                'Closed-set accuracy': closedSet,
                Identified: identified,
                'False accepts': falseAccepts,
                'Right at the door': atTheDoor,
              }))}
              formats={{
                'Closed-set accuracy': percent,
                Identified: percent,
                'False accepts': percent,
                'Right at the door': percent,
              }}
              note={`Scored ${shown[0]?.photos ?? 0} of ${VISITS.length} photos: ${ENROLLED.length} new ones of the 20 enrolled people, and ${STRANGERS.length} of only 4 strangers. All come from one sitting, so these figures flatter too.`}
            />
          </div>
        </>
      )}
    </Experiment>
  );
}
