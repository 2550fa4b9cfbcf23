import { usePaged } from '../ui/paged.tsx';

/** What there is to say about one file that was to be enrolled. */
export interface Remark {
  name: string;
  text: string;
  skipped: boolean;
  /** Set where choosing a face or marking the eyes may help. */
  fix?: { label: string; image: File } | undefined;
}

interface RemarksProps {
  remarks: Remark[];
  disabled: boolean;
  onFix: (fix: NonNullable<Remark['fix']>) => void;
}

export function Remarks({ remarks, disabled, onFix }: RemarksProps) {
  const [shown, more] = usePaged(
    remarks.toSorted((one, other) => Number(other.skipped) - Number(one.skipped)),
    50,
  );
  return (
    <div class="remarks" role="status">
      <ul>
        {shown.map(({ name, text, skipped, fix }, index) => (
          <li key={index}>
            {skipped && <span class="tag wrong">Skipped</span>} <b>{name}:</b> {text}{' '}
            {fix && (
              <button
                class="link"
                disabled={disabled}
                aria-label={`Mark the eyes in ${name}`}
                onClick={() => onFix(fix)}
              >
                Mark the eyes
              </button>
            )}
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}
