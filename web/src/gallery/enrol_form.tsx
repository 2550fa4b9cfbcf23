import { useState } from 'preact/hooks';
import { type Enrolment, type Progress, SparseyeError } from 'sparseye';
import type { Probe } from '../state/use_probe.ts';
import type { Shelf } from '../state/use_shelf.ts';
import { FileButton } from '../ui/controls.tsx';
import { Problem } from '../ui/layout.tsx';
import { count, sentence } from '../wording.ts';

interface Report {
  summary: string;
  notices: string[];
  problems: string[];
}

function reportOn(label: string, files: File[], outcomes: (Enrolment | SparseyeError)[]): Report {
  const notices: string[] = [];
  const problems: string[] = [];
  let added = 0;
  outcomes.forEach((outcome, index) => {
    const about = (text: string) => `${files[index]?.name ?? ''}: ${sentence(text)}`;
    if (outcome instanceof SparseyeError) problems.push(about(outcome.message));
    else if (!outcome.added) notices.push(about('Already enrolled.'));
    else {
      added += 1;
      notices.push(...outcome.notices.map(about));
    }
  });
  return { summary: `Enrolled ${count(added, 'photo')} of ${label}.`, notices, problems };
}

export function EnrolForm({ shelf, probe }: { shelf: Shelf; probe: Probe | undefined }) {
  const [name, setName] = useState('');
  const [progress, setProgress] = useState<Progress>();
  const [report, setReport] = useState<Report>();
  const label = name.trim();

  function enrol(files: File[]) {
    setReport(undefined);
    shelf.edit(async (gallery) => {
      const images = files.map((image) => ({ label, image }));
      const outcomes = await gallery
        .enrollAll(images, { onProgress: setProgress })
        .finally(() => setProgress(undefined));
      setReport(reportOn(label, files, outcomes));
    });
  }

  const shown = probe?.source;
  return (
    <div class="enrol">
      <div class="buttons">
        <label class="field">
          <span>Name</span>
          <input
            value={name}
            list="names"
            placeholder="Who is this?"
            autocomplete="off"
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <datalist id="names">
          {shelf.contents?.people.map((person) => (
            <option key={person.label} value={person.label} />
          ))}
        </datalist>
        <FileButton look="primary" images multiple disabled={!label} onFiles={enrol}>
          Add photos
        </FileButton>
        {shown instanceof File && (
          <button class="button" disabled={!label} onClick={() => enrol([shown])}>
            Add the image shown
          </button>
        )}
      </div>
      {progress && <progress value={progress.done} max={progress.total} aria-label="Enrolling" />}
      <div role="status" class="note">
        {report && [report.summary, ...report.notices].map((line, index) => <p key={index}>{line}</p>)}
      </div>
      {report?.problems.map((problem, index) => (
        <Problem key={index}>{problem}</Problem>
      ))}
    </div>
  );
}
