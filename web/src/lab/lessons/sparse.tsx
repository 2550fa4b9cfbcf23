import { decimal } from '../../wording.ts';
import type { PenaltyName, Point } from '../core/experiments.ts';
import { run } from '../core/run.ts';
import { Dots, Handle, Label, Line } from '../plot/marks.tsx';
import { BLUE, FAINT, INK, ORANGE, type Pen } from '../plot/pens.ts';
import { type Axis, Plot } from '../plot/plot.tsx';
import { range, settingsFrom } from '../state/settings.ts';
import { useLive } from '../state/use_live.ts';
import { Slider } from '../ui/controls.tsx';
import { Experiment, Question, Readouts } from '../ui/lesson.tsx';
import { percent } from '../ui/numbers.ts';
import { Panel } from '../ui/panel.tsx';
import { tex } from '../ui/tex.tsx';

const SETTINGS = {
  x1: range(2, -3, 3, 0.05),
  x2: range(0.6, -3, 3, 0.05),
  lambda: range(1, 0.05, 2, 0.05),
  correlation: range(0, -0.9, 0.9, 0.05),
};

const PENALTIES = [
  ['ridge', 'Ridge', tex`P = \tfrac12\lVert x\rVert^2`],
  ['lasso', 'Lasso', tex`P = \lVert x\rVert_1`],
  ['elastic-net', 'Elastic net', tex`P = \lVert x\rVert_1 + \tfrac12\lVert x\rVert^2`],
  ['ren', 'REN', tex`P = \textstyle\sum w_i\lvert x_i\rvert + \tfrac12(1-w_i)^2x_i^2`],
] as const satisfies [PenaltyName, ...unknown[]][];

const PLANE: Axis = { domain: [-3, 3], ticks: [-2, 0, 2] };
const FIT: Pen = { colour: ORANGE, dash: '6 4' };
const PENALTY: Pen = { colour: BLUE, dash: 'none' };
const ANSWER: Pen = { colour: INK, symbol: 'diamond' };
const LEGEND = { Data: { colour: INK, symbol: 'ring' }, Answer: ANSWER, Fit: FIT, Penalty: PENALTY } as const;

const coordinate = (value: number) => (value === 0 ? '0' : decimal(value));

export default function Sparse() {
  const { values, bind, set, linkTo } = settingsFrom(SETTINGS);
  const { lambda, correlation } = values;
  const data: Point = [values.x1, values.x2];
  const shapes = useLive((signal) => run('penaltyShapes', values, signal), values);
  const zones = useLive((signal) => run('sparseZones', { lambda, correlation }, signal), [lambda, correlation]);

  return (
    <Experiment
      title="Corners catch the answer"
      about={
        <>
          We want to write a signal {tex`y`} as a mix {tex`Ax`} of two <em>atoms</em>, the columns of {tex`A`}. The
          amounts {tex`x`} are its <em>code</em>. The data, the point that you drag, is the code that fits exactly. A
          penalty {tex`P`} pulls it towards zero, and the answer lies where a contour of the fit just touches a contour
          of the penalty. A circle can be touched anywhere. A diamond is often touched at a corner, and there one
          coefficient is exactly zero: the code is <em>sparse</em>.
        </>
      }
      equations={{
        'Fit plus penalty': tex`\min_x\ \tfrac12\lVert y-Ax\rVert^2 + \lambda\,P(x)`,
        'The ℓ₁ norm': tex`\lVert x\rVert_1 = \lvert x_1\rvert + \lvert x_2\rvert`,
      }}
      work={[shapes, zones]}
      controls={
        <>
          <Slider label="Data x₁" {...bind('x1')} format={decimal} />
          <Slider label="Data x₂" {...bind('x2')} format={decimal} />
          <Slider label="Strength λ" {...bind('lambda')} format={decimal} />
          <Slider label="Correlation" {...bind('correlation')} format={decimal} />
        </>
      }
      question={
        <Question
          ask="The data is (2, 0.6), and the atoms are uncorrelated. How large must λ be for the lasso’s x₂ to vanish, and what is x₁ then? And for ridge?"
          setUp={linkTo({ lambda: 0.2 })}
        >
          λ = 0.6, and x₁ = 1.4. With uncorrelated atoms the lasso takes λ off each coefficient, and stops at zero.
          Ridge divides each by 1 + λ, so it never gets there. The lasso’s price is that the large coefficient shrinks
          too. REN stretches its diamond along the coefficients that matter, and lesson 3 shows how.
        </Question>
      }
    >
      {shapes.value &&
        PENALTIES.map(([name, title, formula]) => {
          const { code = [0, 0], fit = [], penalty = [] } = shapes.value?.[name] ?? {};
          const zone = zones.value?.[name];
          const parts = { data: [data], answer: [code], fit, penalty };
          return (
            <Panel
              key={name}
              title={title}
              span={3}
              rows={() =>
                Object.entries(parts).flatMap(([part, points]) => points.map(([x1, x2]) => ({ part, x1, x2 })))
              }
            >
              <p class="formula">{formula}</p>
              <Plot
                label={`${title}: drag the data, or move it with the arrow keys`}
                x={PLANE}
                y={PLANE}
                height="square"
                legend={LEGEND}
                drag={{ at: data, step: [0.1, 0.1], onMove: ([x1, x2]) => set({ x1, x2 }) }}
              >
                <Dots points={zone?.points ?? []} pen={{ colour: FAINT }} area={5} />
                <Label at={[-3, 0]} offset={[2, 16]}>
                  x₁
                </Label>
                <Label at={[0, 3]} offset={[6, 10]}>
                  x₂
                </Label>
                <Line points={penalty} pen={PENALTY} fill={0.2} />
                <Line points={fit} pen={FIT} fill={0.1} />
                <Handle at={data} />
                <Dots points={[code]} pen={ANSWER} area={75} />
              </Plot>
              <Readouts
                values={{
                  Answer: `(${code.map(coordinate).join(', ')})`,
                  'Sparse zone': zone ? percent(zone.share) : '',
                }}
              />
            </Panel>
          );
        })}
      {shapes.value && (
        <p class="note">Grey dots mark the sparse zone: put the data there, and the answer has a zero.</p>
      )}
    </Experiment>
  );
}
