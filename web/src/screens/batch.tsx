import { useState } from 'preact/hooks';
import type { Identification, Progress, SparseyeError } from 'sparseye';
import { COLUMNS, type Row, rowsFor } from '../batch/rows.ts';
import { pathOf, tidy } from '../gallery/folder.ts';
import { useRunSettings } from '../gallery/run_settings.tsx';
import type { Contents } from '../state/contents.ts';
import { throttled } from '../state/throttle.ts';
import { useTask } from '../state/use_task.ts';
import { own } from '../storage/own_gallery.ts';
import { FileButton } from '../ui/controls.tsx';
import { toCsv } from '../ui/csv.ts';
import { download } from '../ui/download.ts';
import { Intro, Problem, Working } from '../ui/layout.tsx';
import { usePaged } from '../ui/paged.tsx';
import { count, decimal, runTitle } from '../wording.ts';

interface Run extends Progress {
  title: string;
  rows: Row[];
  nameOf: Contents['nameOf'];
}

function Table({ run: { title, rows, nameOf, done, total } }: { run: Run }) {
  const [shown, more] = usePaged(rows, 100);
  const tally = (outcome: Row['outcome']) => `${rows.filter((row) => row.outcome === outcome).length} ${outcome}`;
  return (
    <section class="card stack">
      <header class="spread">
        <div>
          <h2>
            {tally('named')}, {tally('unknown')}, {tally('refused')}
          </h2>
          <p class="note">
            {done} of {count(total, 'file')}. {title}
          </p>
        </div>
        <button class="button small" onClick={() => download('identified.csv', toCsv(rows, COLUMNS), 'text/csv')}>
          Download CSV
        </button>
      </header>
      <table>
        <thead>
          <tr>
            <th>File</th>
            <th>Answer</th>
            <th class="number">Score</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ path, face, outcome, label, best, score, reason }, index) => (
            <tr key={index}>
              <td>
                {path} {face && <small>face {face}</small>}
              </td>
              <td>
                {label !== undefined && <b>{nameOf(label)}</b>}
                {outcome === 'unknown' && (
                  <>
                    Unknown <small>nearest: {nameOf(best ?? '')}</small>
                  </>
                )}
                {outcome === 'refused' && (
                  <>
                    <span class="tag wrong">Refused</span> <small>{reason}</small>
                  </>
                )}
              </td>
              <td class="number">{score !== undefined && decimal(score)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </section>
  );
}

export default function Batch() {
  const task = useTask();
  const { method, controls, ready } = useRunSettings(task.running);
  const [run, setRun] = useState<Run>();

  function start(chosen: File[]) {
    if (!ready) return;
    const files = tidy(chosen);
    const paths = files.map(pathOf);
    task.start((signal) => {
      const rows: Row[] = [];
      let done = 0;
      const show = () =>
        setRun({ title: runTitle(ready, method), nameOf: ready.nameOf, rows, done, total: files.length });
      const onResult = (answer: Identification | SparseyeError) => rows.push(...rowsFor(paths[done++] ?? '', answer));
      const options = { method, top: 1, signal, onResult, onProgress: throttled(show) };
      show();
      return own.holdStill(() => ready.gallery.identifyAll(files, options)).finally(show);
    });
  }

  return (
    <div class="screen narrow">
      <Intro title="Identify many files">Each face gets a row, which you can take to a spreadsheet.</Intro>
      {controls}
      <div class="buttons">
        <FileButton look="primary" images multiple disabled={!ready} onFiles={start}>
          Choose images
        </FileButton>
        <FileButton folder disabled={!ready} onFiles={start}>
          Choose a folder
        </FileButton>
      </div>
      {task.running && run && <Working label="Identifying" progress={run} onCancel={task.cancel} />}
      <Problem>{task.error}</Problem>
      {run && <Table run={run} />}
    </div>
  );
}
