import type { ChannelVote } from 'sparseye';
import { Choice } from '../ui/controls.tsx';
import { Bar, Part } from '../ui/layout.tsx';
import { channelTitle, decimal } from '../wording.ts';
import type { Answer } from './use_answer.ts';

interface VotesProps {
  group: string;
  answer: Answer;
  selected: ChannelVote | undefined;
  onSelect: (channel: string) => void;
}

export function Votes({ group, answer, selected, onSelect }: VotesProps) {
  const leader = answer.candidates[0]?.label;
  return (
    <Part
      title={answer.channels.length === 1 ? 'The channel’s vote' : 'Each channel’s vote'}
      about="The number is the sparsity concentration index (SCI): 1 if the code uses one person alone, 0 if it uses everyone evenly. Select a channel to see its code."
    >
      <div class="votes" role="radiogroup" aria-label="Channel">
        {answer.channels.map((vote) => (
          <Choice key={vote.channel} group={group} checked={vote === selected} onChoose={() => onSelect(vote.channel)}>
            <span class={vote.retained && vote.label === leader ? 'vote named' : 'vote'}>
              <small>{channelTitle(vote.channel)}</small>
              <span class="name">{vote.label === null ? 'Nobody' : answer.nameOf(vote.label)}</span>
              <Bar fraction={vote.sci ?? 0} />
              <small>{vote.sci === null ? 'no SCI' : decimal(vote.sci)}</small>
              {!vote.retained && <small>Not counted</small>}
            </span>
          </Choice>
        ))}
      </div>
    </Part>
  );
}
