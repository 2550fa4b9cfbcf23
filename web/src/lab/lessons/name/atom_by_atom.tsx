import type { ChannelVote, Gallery } from 'sparseye';
import { StoredCrop } from '../../../gallery/stored_crop.tsx';
import { sampleName } from '../../../state/contents.ts';
import { Figure } from '../../../ui/figure.tsx';
import { ChannelPicture } from '../../../ui/pictures.tsx';
import { decimal } from '../../../wording.ts';
import { PeoplePlot } from '../../plot/people_plot.tsx';
import type { Axis } from '../../plot/plot.tsx';
import { eyeOf, galleryUnder, type PresetName, PRESETS } from '../../state/eyes.ts';
import { settingsFrom } from '../../state/settings.ts';
import { useLive } from '../../state/use_live.ts';
import { Menu, Player } from '../../ui/controls.tsx';
import { Experiment, Question, Readouts } from '../../ui/lesson.tsx';
import { Panel } from '../../ui/panel.tsx';
import { tex } from '../../ui/tex.tsx';
import { SETTINGS } from './settings.ts';

const VIEWS: Record<PresetName, { note: string; residuals: Axis }> = {
  paper: {
    note: 'The REN paper’s preset shrinks each channel of lesson 5 to 10×9 pixels. This is brightness.',
    residuals: { domain: [0, 1.1], ticks: [0, 0.5, 1] },
  },
  robust: {
    note: 'The default preset codes 9,200 measures of edges and ripples. Pictures stand in for them.',
    residuals: { domain: [0.8, 1.02], ticks: [0.8, 0.9, 1] },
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

export function AtomByAtom() {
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
          ask="Person 022 is a stranger. What is their SCI with one atom? What happens as you add more, and how does an enrolled person differ?"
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
