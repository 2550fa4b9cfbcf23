import { StoredCrop } from '../gallery/stored_crop.tsx';
import { Bar, Part } from '../ui/layout.tsx';
import { decimal } from '../wording.ts';
import type { Answer } from './use_answer.ts';

const ROOM_PAST_THRESHOLD = 1.25;

export function Candidates({ answer }: { answer: Answer }) {
  const { candidates, threshold } = answer;
  const longest = Math.max(ROOM_PAST_THRESHOLD * threshold, ...candidates.map(({ score }) => score));
  const tick = threshold > 0 ? threshold / longest : undefined;
  return (
    <Part
      title="Candidates"
      about={`A score is not a probability.${tick ? ` The tick marks the threshold, ${decimal(threshold)}.` : ''}`}
    >
      <ol class="candidates">
        {candidates.map(({ label, score, residual, record }) => (
          <li key={label} class={label === answer.label ? 'named' : undefined}>
            <StoredCrop gallery={answer.contents.gallery} record={record} />
            <span class="who">
              <span class="name">{answer.nameOf(label)}</span>
              <small>residual {decimal(residual)}</small>
            </span>
            <Bar fraction={score / longest} tick={tick} />
            <data value={score}>{decimal(score)}</data>
          </li>
        ))}
      </ol>
    </Part>
  );
}
