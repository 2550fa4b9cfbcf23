import { useState } from 'preact/hooks';
import {
  type BareRecord,
  type Enrolment,
  type EyeBox,
  type LabelledImage,
  type Progress,
  SparseyeError,
} from 'sparseye';
import { CropEditor } from '../crop/crop_editor.tsx';
import { openPhoto, type Photo } from '../state/photo.ts';
import { throttled } from '../state/throttle.ts';
import { which } from '../state/use_shelf.ts';
import { useTask } from '../state/use_task.ts';
import { own } from '../storage/own_gallery.ts';
import { Problem, Working } from '../ui/layout.tsx';
import { count, sentence } from '../wording.ts';
import { type Remark, Remarks } from './remarks.tsx';

export interface Entry extends LabelledImage {
  /** What the report calls it. */
  name: string;
}

function remarksOn({ name, label, image }: Entry, outcome: Enrolment | SparseyeError): Remark[] {
  if (outcome instanceof SparseyeError) {
    const fixable = image instanceof File && ['several-faces', 'unusable-image'].includes(outcome.code);
    return [{ name, text: sentence(outcome.message), skipped: true, fix: fixable ? { label, image } : undefined }];
  }
  return outcome.notices.length > 0 ? [{ name, text: outcome.notices.join(' '), skipped: !outcome.added }] : [];
}

function titleOf(photos: BareRecord[]): string {
  const people = [...new Set(photos.map(({ label }) => label))];
  return `Added ${count(photos.length, 'photo')} of ${people.length > 1 ? `${people.length} people` : people.join()}.`;
}

/** Goes on past an image that is turned away. A cancel keeps those enrolled so far. */
async function enrolEach(entries: Entry[], signal: AbortSignal, onProgress: (progress: Progress) => void) {
  const outcomes: (Enrolment | SparseyeError)[] = [];
  const options = { signal, onProgress, onResult: (outcome: Enrolment | SparseyeError) => outcomes.push(outcome) };
  onProgress({ done: 0, total: entries.length });
  await own
    .add((gallery) => gallery.enrollAll(entries, options), titleOf)
    .catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });

  const remarks = entries.flatMap((entry, index) => (outcomes[index] ? remarksOn(entry, outcomes[index]) : []));
  const unread = entries.length - outcomes.length;
  if (unread > 0) remarks.push({ name: 'Cancelled', text: `${count(unread, 'file')} not read.`, skipped: false });
  return remarks;
}

/** Enrols into the user's gallery. `view` shows the progress, the report and the crop editor. */
export function useEnrolment(onEnrolled?: () => void) {
  const task = useTask();
  const [progress, setProgress] = useState<Progress>();
  const [remarks, setRemarks] = useState<Remark[]>([]);
  const [editing, setEditing] = useState<{ photo: Photo; label: string; others: Remark[] }>();

  function enrol(entries: Entry[], earlier: Remark[] = []) {
    setRemarks(earlier);
    task.start(async (signal) => {
      const last = own.history.peek().at(-1);
      const report = await enrolEach(entries, signal, throttled(setProgress)).finally(() => setProgress(undefined));
      setRemarks([...report, ...earlier]);
      if (own.history.peek().at(-1) === last) return;
      which.value = 'own';
      onEnrolled?.();
    });
  }

  function edit(label: string, file: File, others: Remark[] = []) {
    task.start(async (signal) => setEditing({ photo: await openPhoto(file.name, file, signal), label, others }));
  }

  /** One photo is shown first. Several go straight in, and any that is skipped can be put right afterwards. */
  function addFiles(label: string, files: [File, ...File[]]) {
    if (files.length === 1) edit(label, files[0]);
    else enrol(files.map((image) => ({ name: image.name, label, image })));
  }

  function editor({ photo, label, others }: NonNullable<typeof editing>) {
    const add = (eyes: EyeBox[]) => enrol([{ name: photo.name, label, image: { image: photo.file, eyes } }], others);
    const initial = photo.faces.length > 1 ? undefined : (photo.faces[0]?.eyes ?? []);
    return (
      <CropEditor photo={photo} initial={initial} action="Enrol" onDone={add} onClose={() => setEditing(undefined)} />
    );
  }

  const view = (
    <>
      {progress && <Working label="Enrolling" progress={progress} onCancel={task.cancel} />}
      <Problem>{task.error}</Problem>
      <Remarks
        remarks={remarks}
        disabled={task.running}
        onFix={(fix) =>
          edit(
            fix.label,
            fix.image,
            remarks.filter((remark) => remark.fix !== fix),
          )
        }
      />
      {editing && editor(editing)}
    </>
  );
  return { enrol, addFiles, report: setRemarks, busy: task.running, view };
}
