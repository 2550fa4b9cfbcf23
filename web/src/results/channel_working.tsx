import type { ChannelDetails, ChannelVote } from 'sparseye';
import { Figure } from '../ui/figure.tsx';
import { Bar, Part } from '../ui/layout.tsx';
import { usePaged } from '../ui/paged.tsx';
import { ChannelPicture } from '../ui/pictures.tsx';
import { channelTitle, count, decimal } from '../wording.ts';
import { Code } from './code.tsx';
import type { Answer } from './use_answer.ts';

interface WorkingProps {
  answer: Answer;
  vote: ChannelVote;
  details: ChannelDetails;
}

function Residuals({ answer, vote, details: { residuals } }: WorkingProps) {
  const longest = Math.max(...residuals);
  const ranked = answer.people
    .map((label, index) => ({ label, residual: residuals[index] ?? 0 }))
    .sort((one, other) => one.residual - other.residual);
  const [shown, more] = usePaged(ranked, 60);
  return (
    <>
      <ol class="residuals" tabIndex={0} aria-label="Residuals, least first">
        {shown.map(({ label, residual }) => (
          <li key={label} class={label === vote.label ? 'named' : undefined}>
            <span class="name">{answer.nameOf(label)}</span>
            <Bar fraction={residual / longest} />
            <span>{decimal(residual)}</span>
          </li>
        ))}
      </ol>
      {more}
    </>
  );
}

/** How one channel came to its vote. */
export function ChannelWorking(props: WorkingProps) {
  const { answer, vote, details } = props;
  const { coefficients, probe, reconstruction } = details;
  const gallerySize = count(answer.contents.records.length, 'gallery image');
  return (
    <>
      <Part
        title={`The code: ${channelTitle(vote.channel).toLowerCase()}`}
        about={`It mixes ${coefficients.length} of ${gallerySize}. Each stem is one image’s weight, and each band is one person.`}
      >
        <Code answer={answer} coefficients={coefficients} winner={vote.label} />
      </Part>
      <Part
        title="Reconstruction"
        about={
          answer.byVote
            ? `What was coded, at ${probe.width}×${probe.height}, and what the mix makes of it.`
            : 'The aligned eye, and the same mix of the gallery’s aligned eyes. What is coded is their descriptors.'
        }
      >
        <div class={answer.byVote ? 'reconstruction coarse' : 'reconstruction'}>
          <Figure title="Coded image" caption="This image">
            <ChannelPicture channel={probe} label={answer.byVote ? 'The channel that was coded' : 'The aligned eye'} />
          </Figure>
          <span aria-hidden="true">≈</span>
          <Figure title="Reconstruction" caption="The mix">
            <ChannelPicture channel={reconstruction} label="Its reconstruction" />
          </Figure>
        </div>
      </Part>
      <Part
        title="Class residuals"
        about={`What each person’s share of the mix leaves unexplained. ${answer.byVote ? 'The least wins the vote.' : 'A score says how far this stands out from what strangers get.'}`}
      >
        <Residuals {...props} />
      </Part>
    </>
  );
}
