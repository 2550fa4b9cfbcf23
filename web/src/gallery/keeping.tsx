// Where the user's gallery is kept, and whether that worked.
import { signal } from '@preact/signals';
import { useLatest } from '../state/use_latest.ts';
import { useTask } from '../state/use_task.ts';
import { own } from '../storage/own_gallery.ts';
import { download } from '../ui/download.ts';
import { Problem } from '../ui/layout.tsx';
import { count, sentence } from '../wording.ts';

const granted = signal(false);

function keep(): void {
  own.keep();
  if (isSecureContext) void navigator.storage.persist().then((answer) => (granted.value = answer));
}

export function ExportButton() {
  const task = useTask();
  return (
    <>
      <button
        class="button small"
        disabled={!own.contents.value?.people.length}
        onClick={() => task.start(async () => download('people.gallery', await own.export()))}
      >
        Export
      </button>
      <Problem>{task.error}</Problem>
    </>
  );
}

export function LeftOut() {
  const [first] = own.leftOut.value;
  if (!first) return null;
  const others = own.leftOut.value.length - 1;
  return (
    <div class="banner problem" role="alert">
      <p>
        <b>A photo of {first.label} was left out, because the gallery changed meanwhile.</b> {sentence(first.reason)}{' '}
        {others > 0 && `The same goes for ${count(others, 'other photo')}.`}
      </p>
      <button class="button small" onClick={() => (own.leftOut.value = [])}>
        Dismiss
      </button>
    </div>
  );
}

export function SaveFailure() {
  if (own.failure.value === undefined) return null;
  const hasPeople = Boolean(own.contents.value?.people.length);
  return (
    <div class="banner problem" role="alert">
      <p>
        <b>Your gallery could not be {hasPeople || own.keeping.value === 'device' ? 'saved' : 'opened'}.</b>{' '}
        {own.failure.value} What was saved before is untouched{hasPeople && ', and your changes are still in this tab'}.
      </p>
      <div class="buttons">
        <button class="button small" onClick={() => own.save()}>
          Try again
        </button>
        <ExportButton />
      </div>
    </div>
  );
}

function Kept() {
  const persistent = useLatest(() => (isSecureContext ? navigator.storage.persisted() : undefined), [granted.value]);
  if (own.failure.value !== undefined) return null;
  return (
    <p class="note kept">
      {own.waiting.value > 0 ? 'Saving…' : 'Saved on this device.'}
      {!persistent.busy &&
        !persistent.value &&
        ' The browser may clear it to free space, so export a copy of anything precious.'}
    </p>
  );
}

export function Keeping() {
  if (own.keeping.value === 'device') return <Kept />;
  if (!own.contents.value?.people.length) return null;
  if (own.keeping.value === 'visit') {
    return (
      <p class="note kept">
        This gallery ends when you close the tab.{' '}
        <button class="link" onClick={keep}>
          Keep it on this device
        </button>
      </p>
    );
  }
  return (
    <div class="banner">
      <p>
        <b>Keep this gallery for next time?</b> Names and small crops of the eyes would stay in this browser until you
        erase them.
      </p>
      <div class="buttons">
        <button class="button small primary" onClick={keep}>
          Keep it on this device
        </button>
        <button class="button small" onClick={() => (own.keeping.value = 'visit')}>
          This visit only
        </button>
      </div>
    </div>
  );
}

export function LastChange() {
  const task = useTask();
  const last = own.history.value.at(-1);
  return (
    <div class="last-change" role="status">
      {last && (
        <p>
          {last.title}{' '}
          <button class="link" onClick={() => task.start(() => own.undo())}>
            Undo
          </button>
        </p>
      )}
      <Problem>{task.error}</Problem>
    </div>
  );
}
