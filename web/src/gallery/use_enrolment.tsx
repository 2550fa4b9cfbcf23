import { useState } from 'preact/hooks';
import { type EyeBox, type LabelledImage, type Progress, SparseyeError } from 'sparseye';
import { CropEditor } from '../crop/crop_editor.tsx';
import { openPhoto, type Photo } from '../state/photo.ts';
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

/** Goes on past an image that is turned away. A cancel keeps those enrolled so far. */
async function enrolEach(entries: Entry[], signal: AbortSignal, onProgress: (progress: Progress) => void) {
  const remarks: Remark[] = [];
  await own.change(async (gallery) => {
    const added: string[] = [];
    for (const [done, entry] of entries.entries()) {
      const { name, label, image } = entry;
      if (signal.aborted) {
        remarks.push({ name: 'Cancelled', text: `${count(entries.length - done, 'file')} not read.`, skipped: false });
        break;
      }
      onProgress({ done, total: entries.length });
      try {
        const enrolment = await gallery.enroll(label, image);
        if (enrolment.added) added.push(label);
        if (enrolment.notices.length > 0)
          remarks.push({ name, text: enrolment.notices.join(' '), skipped: !enrolment.added });
      } catch (error) {
        if (!(error instanceof SparseyeError)) throw error;
        const fixable = image instanceof File && ['several-faces', 'unusable-image'].includes(error.code);
        remarks.push({
          name,
          text: sentence(error.message),
          skipped: true,
          fix: fixable ? { label, image } : undefined,
        });
      }
    }
    const people = new Set(added);
    if (people.size === 0) return undefined;
    which.value = 'own';
    return `Added ${count(added.length, 'photo')} of ${people.size > 1 ? `${people.size} people` : (added[0] ?? '')}.`;
  });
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
      const report = await enrolEach(entries, signal, setProgress).finally(() => setProgress(undefined));
      setRemarks([...report, ...earlier]);
      if (own.history.peek().at(-1) !== last) onEnrolled?.();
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
