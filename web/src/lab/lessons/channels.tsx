import { Figure } from '../../ui/figure.tsx';
import { Bar } from '../../ui/layout.tsx';
import { Picture } from '../../ui/pictures.tsx';
import { channelTitle, decimal } from '../../wording.ts';
import type { Point } from '../core/experiments.ts';
import { run } from '../core/run.ts';
import { Dots, Line } from '../plot/marks.tsx';
import { BLUE, FAINT } from '../plot/pens.ts';
import { Plot } from '../plot/plot.tsx';
import { EYE, eyeOf } from '../state/eyes.ts';
import { growing, range, settingsFrom } from '../state/settings.ts';
import { useLive } from '../state/use_live.ts';
import { Menu, Player, Slider } from '../ui/controls.tsx';
import { Experiment, Question, Readouts } from '../ui/lesson.tsx';
import { percent } from '../ui/numbers.ts';
import { Panel } from '../ui/panel.tsx';
import { SplitView } from '../ui/split_view.tsx';
import { tex } from '../ui/tex.tsx';

const LONGEST = 200;
const SETTINGS = {
  eye: { ...EYE, start: '001' },
  iterations: growing(LONGEST, 0, LONGEST, 1.15),
  lambda: range(0.3, 0.05, 1, 0.05),
  edgeWeight: range(100, 0, 500, 10),
  divider: range(50, 0, 100),
  brightness: range(0.7, 0.2, 1, 0.05),
  shadow: range(0, 0, 0.8, 0.05),
  cast: range(0, -1, 1, 0.1),
};

const SPACES = {
  RGB: ['red', 'green', 'blue'],
  HSV: ['hue', 'saturation', 'value'],
  'Chromaticity and brightness': ['chroma-red', 'chroma-green', 'chroma-blue', 'brightness'],
};

function CartoonAndTexture() {
  const { values, bind, linkTo } = settingsFrom(SETTINGS);
  const { eye, iterations, lambda, edgeWeight } = values;
  const tv = { iterations, lambda, edgeWeight };
  const split = useLive(async (signal) => run('cartoon', tv, signal, [await eyeOf(eye)]), [eye, tv]);
  const energy = useLive(
    async (signal) => run('cartoonEnergy', { ...tv, iterations: LONGEST }, signal, [await eyeOf(eye)]),
    [eye, lambda, edgeWeight],
  );
  const curve = energy.value?.map((value, step): Point => [step, value]) ?? [];
  const parts = split.value;

  return (
    <Experiment
      title="Shapes and detail"
      about={
        <>
          Sparsity works on pictures too. A <em>cartoon</em> {tex`u`} has a sparse gradient: flat regions with sharp
          edges. Total variation (TV) is the ℓ₁ norm of that gradient, and minimising it pushes lashes and pores out of
          the photo {tex`I`} into a <em>texture</em> {tex`v`}. The edge map {tex`g`} makes a jump cheap where the photo
          has an edge.
        </>
      }
      equations={{
        Energy: tex`\textstyle\sum g\lvert\nabla u\rvert+\tfrac1{2\theta}\lVert u+v-I\rVert^2+\lambda\lVert v\rVert_1`,
        'Edge map': tex`g = 1\,/\,(1+K\lvert\nabla I\rvert^2)`,
      }}
      work={[split, energy]}
      controls={
        <>
          <Player label="Iteration" {...bind('iterations')} pace={140} />
          <Slider label="Texture’s price λ" {...bind('lambda')} format={decimal} />
          <Slider label="Edge weight K" {...bind('edgeWeight')} />
          <Menu label="Eye" {...bind('eye')} />
        </>
      }
      question={
        <Question
          ask="Set K to 0: what is the edge map? Then lower λ step by step. Which leaves the cartoon first, the lashes or the iris?"
          setUp={linkTo({ lambda: 1 })}
        >
          With K = 0 the map is 1 everywhere, and this is plain TV. The lashes go first. A disc of radius {tex`r`} costs
          its perimeter {tex`2\pi r`} in the cartoon and {tex`\lambda\pi r^2`} in the texture, so it moves once{' '}
          {tex`r<2/\lambda`}. Size decides, and not contrast.
        </Question>
      }
    >
      {parts && (
        <>
          <Panel title="Photo and cartoon" span={5} holds="picture">
            <SplitView
              sides={{
                left: { title: 'Photo I', pixels: parts.photo },
                right: { title: 'Cartoon u', pixels: parts.cartoon },
              }}
              {...bind('divider')}
            />
            <Readouts
              values={{ 'Pixels with texture': percent(parts.textured), 'Lowest g': decimal(parts.leastEdgeWeight) }}
            />
          </Panel>
          <div class="span-7 figures">
            <Panel title="Texture v" span={6} holds="picture">
              <Picture pixels={parts.texture} label="The texture, where mid-grey is zero" />
            </Panel>
            <Panel title="Edge map g" span={6} holds="picture">
              <Picture pixels={parts.edges} label="The edge map, dark on edges" />
            </Panel>
            <Panel title="Energy" span={12} rows={() => curve.map(([iteration, energy]) => ({ iteration, energy }))}>
              <Plot
                label="The energy after each iteration"
                x={{ title: 'Iterations', domain: [0, LONGEST] }}
                y={{ domain: [0, Math.max(1, ...(energy.value ?? []))], room: 26 }}
                height={84}
              >
                <Line points={curve} pen={{ colour: FAINT }} />
                <Line points={curve.slice(0, iterations + 1)} pen={{ colour: BLUE }} />
                <Dots points={curve.slice(iterations, iterations + 1)} pen={{ colour: BLUE }} area={80} />
              </Plot>
            </Panel>
          </div>
        </>
      )}
    </Experiment>
  );
}

function ColourSpaces() {
  const { values, bind, linkTo } = settingsFrom(SETTINGS);
  const { eye, brightness, shadow, cast } = values;
  const light = { brightness, shadow, cast };
  const relit = useLive(async (signal) => run('relight', light, signal, [await eyeOf(eye)]), [eye, light]);
  const channels = relit.value?.channels ?? {};

  return (
    <Experiment
      title="When the light changes"
      about="Dimming or shading a scene multiplies red, green and blue by the same number, so all three change. Other colour spaces put that number into one channel, and keep ratios in the rest. Under each channel is how far it has moved from the original photo’s."
      equations={{
        Chromaticity: tex`C = (R,G,B)\,/\,\lVert(R,G,B)\rVert`,
        Saturation: tex`S = 1-\min(R,G,B)\,/\max(R,G,B)`,
        Change: tex`\lVert\text{after}-\text{before}\rVert\,/\,\lVert\text{before}\rVert`,
      }}
      work={[relit]}
      controls={
        <>
          <Slider label="Brightness" {...bind('brightness')} format={percent} />
          <Slider label="Side shadow" {...bind('shadow')} format={percent} />
          <Slider label="Blue to orange" {...bind('cast')} />
          <Menu label="Eye" {...bind('eye')} />
        </>
      }
      question={
        <Question
          ask="Halve the brightness. How much do red, chroma red and hue change? Is there a light that upsets the ones that held?"
          setUp={linkTo({ brightness: 1 })}
        >
          Red changes by 50 %. Chromaticity, hue and saturation are ratios, so they change by 0 %, even under a side
          shadow. A coloured light upsets them all, which is why the <code>robust</code> preset does not use colour.
        </Question>
      }
    >
      {relit.value && (
        <>
          <Panel title="Under the new light" span={4} holds="picture">
            <Picture pixels={relit.value.photo} label="The eye under the new light" />
          </Panel>
          <Panel
            title="What each channel keeps"
            span={8}
            holds="table"
            rows={() => Object.entries(channels).map(([channel, { change }]) => ({ channel, change }))}
          >
            <div class="spaces">
              {Object.entries(SPACES).map(([space, names]) => (
                <div key={space} role="group" aria-label={space}>
                  <h4>{space}</h4>
                  {names.map((name) => {
                    const [title, channel] = [channelTitle(name), channels[name]];
                    return (
                      channel && (
                        <Figure key={name} title={title}>
                          <Picture pixels={channel.picture} label={title} />
                          <Readouts values={{ [title]: percent(channel.change) }} />
                          <Bar fraction={channel.change} />
                        </Figure>
                      )
                    );
                  })}
                </div>
              ))}
            </div>
          </Panel>
        </>
      )}
    </Experiment>
  );
}

export default function Channels() {
  return (
    <>
      <CartoonAndTexture />
      <ColourSpaces />
    </>
  );
}
