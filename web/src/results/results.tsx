import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { keepOffline } from '../state/offline.ts';
import type { Probe } from '../state/use_probe.ts';
import type { Shelf } from '../state/use_shelf.ts';
import { Problem, Section } from '../ui/layout.tsx';
import { METHODS } from '../wording.ts';
import { Candidates } from './candidates.tsx';
import { ChannelWorking } from './channel_working.tsx';
import { Timing } from './timing.tsx';
import { useAnswer } from './use_answer.ts';
import { Verdict } from './verdict.tsx';
import { Votes } from './votes.tsx';

interface ResultsProps {
  probe: Probe;
  shelf: Shelf;
  /** Shown between the answers and their working. */
  children: ComponentChildren;
}

export function Results({ probe, shelf, children }: ResultsProps) {
  const answers = [
    ['ren', useAnswer('ren', probe, shelf)],
    ['tssr', useAnswer('tssr', probe, shelf)],
  ] as const;
  const [channel, selectChannel] = useState<string>();
  // An image that is turned away fails both methods alike, which needs saying only once.
  const [[, ren], [, tssr]] = answers;
  const refusal = ren.error === tssr.error ? ren.error : undefined;
  useEffect(() => {
    if (!ren.busy && !tssr.busy) keepOffline();
  }, [ren.busy, tssr.busy]);

  const working = answers.map(([method, { value: answer, busy }]) => {
    if (!answer) return null;
    const vote = answer.channels.find((one) => one.channel === channel) ?? answer.channels[0];
    return (
      <article key={method} class={`working card ${method}`} aria-busy={busy}>
        <header>
          <h3 class="method">
            <b>{METHODS[method].name}</b> {METHODS[method].title}
          </h3>
          <p class="note">{METHODS[method].about}</p>
        </header>
        <Candidates answer={answer} />
        {answer.byVote && (
          <Votes group={`${method}-channel`} answer={answer} selected={vote} onSelect={selectChannel} />
        )}
        {vote?.details && <ChannelWorking answer={answer} vote={vote} details={vote.details} />}
        <Timing answer={answer} vote={vote} />
      </article>
    );
  });

  return (
    <>
      {refusal === undefined ? (
        <div class="pair">
          {answers.map(([method, answer]) => (
            <Verdict key={method} method={method} answer={answer} />
          ))}
        </div>
      ) : (
        <Problem>{`No answer. ${refusal}`}</Problem>
      )}
      {children}
      {working.some(Boolean) && (
        <Section
          id="working"
          title="How each method decided"
          about="Both rebuild the image as a mix of a few gallery images, called a sparse code. The person whose images do most of the work is the answer."
        >
          <div class="pair">{working}</div>
        </Section>
      )}
    </>
  );
}
