import type { ComponentChildren } from 'preact';
import type { Identification } from 'sparseye';
import { StoredCrop } from '../gallery/stored_crop.tsx';
import type { Contents } from '../state/contents.ts';
import { decimal, sentence } from '../wording.ts';

interface DecisionProps {
  answer: Identification;
  contents: Contents;
  /** Follows the explanation. */
  footnote?: string | undefined;
  /** Shown beside the name. */
  children?: ComponentChildren;
}

/** A name or "Unknown", and why. */
export function Decision({
  answer: { label, reason, threshold, candidates },
  contents,
  footnote,
  children,
}: DecisionProps) {
  const best = label === null ? undefined : candidates[0];
  const margin = threshold > 0 ? `, above the threshold of ${decimal(threshold)}` : '';
  return (
    <div class="decision">
      {best ? (
        <StoredCrop gallery={contents.gallery} record={best.record} />
      ) : (
        <span class="crop nobody" aria-hidden="true">
          ?
        </span>
      )}
      <div>
        <p class="headline">
          <strong>{best ? contents.nameOf(best.label) : 'Unknown'}</strong>
          {children}
        </p>
        <p class="note">
          {best ? `Score ${decimal(best.score)}${margin}.` : sentence(reason ?? '')} {footnote}
        </p>
      </div>
    </div>
  );
}
