import type { ChannelVote, TwoStage } from 'sparseye';
import { Part } from '../ui/layout.tsx';
import { channelTitle, count, decimal, duration } from '../wording.ts';
import { Code } from './code.tsx';
import type { Answer } from './use_answer.ts';

function Basis({ answer, vote, stages }: { answer: Answer; vote: ChannelVote; stages: TwoStage }) {
  const images = answer.contents.records.length;
  const diagonal = decimal(stages.basisMeanDiagonal, 3);
  const nearlyIdentity = stages.basisNonZeros <= 1.05 * images && Math.abs(stages.basisMeanDiagonal - 1) < 0.01;
  return (
    <>
      <p class="note basis">
        For the {channelTitle(vote.channel).toLowerCase()} channel, Ω came to {count(stages.basisNonZeros, 'non-zero')}{' '}
        over {count(images, 'image')}, with a mean diagonal of {diagonal}.{' '}
        {nearlyIdentity && 'That is the identity, or very nearly. '}When Ω is the identity, stage two changes nothing
        and TSSR is CoSaMP, its greedy solver.
      </p>
      <details>
        <summary>The code after stage one</summary>
        <Code answer={answer} coefficients={stages.firstStage} winner={vote.label} />
      </details>
    </>
  );
}

export function Timing({ answer, vote }: { answer: Answer; vote: ChannelVote | undefined }) {
  const { setUp, features, coding, stageTwo, total } = answer.milliseconds;
  const twoStage = answer.channels.some(({ details }) => details?.twoStage);
  const solving: Record<string, number> = twoStage
    ? { 'Stage one': coding, 'Stage two': stageTwo }
    : { Coding: coding };
  const stages = vote?.details?.twoStage;
  return (
    <Part
      title="Time taken"
      about="Set-up is paid once, by the first image after the gallery changes. The total includes scoring."
    >
      <dl class="timing">
        {Object.entries({ 'Set-up': setUp, Channels: features, ...solving, Total: total }).map(([step, time]) => (
          <div key={step}>
            <dt>{step}</dt>
            <dd>{duration(time)}</dd>
          </div>
        ))}
      </dl>
      {stages && <Basis answer={answer} vote={vote} stages={stages} />}
    </Part>
  );
}
