import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { Coefficient } from 'sparseye';
import { StoredCrop } from '../gallery/stored_crop.tsx';
import { Choice } from '../ui/controls.tsx';
import { Figure } from '../ui/figure.tsx';
import { decimal } from '../wording.ts';
import type { Answer } from './use_answer.ts';

interface CodeProps {
  answer: Answer;
  coefficients: Coefficient[];
  /** The person whom this code votes for. */
  winner: string | null;
}

interface Selection {
  selected: Coefficient | undefined;
  onSelect: (coefficient: Coefficient) => void;
}

const PLOT = { height: 110, margin: 8 };

/** One place across for each gallery image, in a band for each person. */
function Stems({ answer, coefficients, winner, selected, onSelect }: CodeProps & Selection) {
  const { people, records } = answer.contents;
  const places = new Map(records.map(({ id }, index) => [id, index]));
  const across = (place: number) => `${(100 * place) / records.length}%`;
  const weights = [0, ...coefficients.map(({ weight }) => weight)];
  const [top, bottom] = [Math.max(...weights), Math.min(...weights)];
  const down = (weight: number) =>
    PLOT.margin + ((top - weight) / (top - bottom || 1)) * (PLOT.height - 2 * PLOT.margin);

  return (
    <svg class="stems" height={PLOT.height} aria-hidden="true">
      {people.map(({ label, records: own }) => (
        <rect
          key={label}
          class={label === winner ? 'named' : undefined}
          x={across(places.get(own[0].id) ?? 0)}
          width={across(own.length)}
          height="100%"
        />
      ))}
      <line class="axis" x2="100%" y1={down(0)} y2={down(0)} />
      {coefficients.map((coefficient, index) => {
        const x = across((places.get(coefficient.record) ?? 0) + 0.5);
        const y = down(coefficient.weight);
        return (
          <g
            key={index}
            class={coefficient.label === winner ? 'named' : undefined}
            data-selected={coefficient === selected}
            onPointerEnter={() => onSelect(coefficient)}
          >
            <line class="target" x1={x} x2={x} y2="100%" />
            <line x1={x} x2={x} y1={down(0)} y2={y} />
            <circle cx={x} cy={y} r={coefficient === selected ? 4.5 : 2.5} />
          </g>
        );
      })}
    </svg>
  );
}

/** A sparse code twice over, as stems and as the images that they weigh. Pointing at either marks both. */
export function Code(props: CodeProps) {
  const { answer, coefficients } = props;
  const group = useId();
  const strip = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<Coefficient>();
  const selected = coefficients.find((coefficient) => coefficient === chosen) ?? coefficients[0];

  useEffect(() => {
    // scrollIntoView would move the page as well.
    const card = strip.current?.querySelector<HTMLElement>('.choice:has(:checked)');
    if (card) strip.current?.scrollTo({ left: card.offsetLeft - (strip.current.clientWidth - card.clientWidth) / 2 });
  }, [selected]);

  return (
    <>
      <Figure title="Sparse code">
        <Stems {...props} selected={selected} onSelect={choose} />
      </Figure>
      <div ref={strip} class="atoms" role="radiogroup" aria-label="Gallery images in the code, by weight">
        {coefficients.map((coefficient, index) => (
          <Choice key={index} group={group} checked={coefficient === selected} onChoose={() => choose(coefficient)}>
            <StoredCrop gallery={answer.contents.gallery} record={coefficient.record} />
            <b>{decimal(coefficient.weight, 3)}</b>
            <small class="name">{answer.nameOf(coefficient.label)}</small>
          </Choice>
        ))}
      </div>
    </>
  );
}
