import { useState } from 'preact/hooks';
import type { Estimate, Evaluation, Progress } from 'sparseye';
import { pathOf, tidy } from '../gallery/folder.ts';
import { useRunSettings } from '../gallery/run_settings.tsx';
import { useTask } from '../state/use_task.ts';
import { FileButton } from '../ui/controls.tsx';
import { download } from '../ui/download.ts';
import { Figure } from '../ui/figure.tsx';
import { Intro, Problem, Working } from '../ui/layout.tsx';
import { count, decimal, runTitle } from '../wording.ts';

const percent = (rate: number) => decimal(100 * rate, 1);

function Rate({ title, about, rate }: { title: string; about: string; rate: Estimate | undefined }) {
  if (!rate) return null;
  return (
    <div class="card">
      <dt>{title}</dt>
      <dd>
        <strong>{percent(rate.value)} %</strong>
        <small>
          {about} 95 % interval: {percent(rate.low)} to {percent(rate.high)}.
        </small>
      </dd>
    </div>
  );
}

function Report({ title, evaluation }: { title: string; evaluation: Evaluation }) {
  const { identification, verification, openSet, probes, strangers, folds, refusals, notices } = evaluation;
  return (
    <section class="stack">
      <header class="spread">
        <div>
          <h2>
            {count(probes + strangers, 'trial')} in {count(folds, 'fold')}
          </h2>
          <p class="note">{title}</p>
        </div>
        <div class="buttons">
          <button class="button small" onClick={() => download('report.html', evaluation.html, 'text/html')}>
            Download report
          </button>
          <button class="button small" onClick={() => download('scores.csv', evaluation.csv, 'text/csv')}>
            Download scores
          </button>
        </div>
      </header>
      <dl class="rates">
        <Rate title="Rank-1" about="The right person scores best." rate={identification?.rank1} />
        <Rate title="Identified" about="They also pass the threshold." rate={identification?.identified} />
        <Rate title="Equal error rate" about="Of one-to-one checks." rate={verification?.eer} />
        <Rate title="False accepts" about="A stranger gets a name." rate={openSet?.falseAccepts} />
      </dl>
      <ul class="note">
        {notices.map((notice) => (
          <li key={notice}>{notice}</li>
        ))}
        {refusals.length > 0 && <li>{count(refusals.length, 'image')} could not be used; the report says why.</li>}
      </ul>
      <div class="plots">
        {evaluation.plots.map((plot) => (
          <Figure key={plot.title} {...plot} />
        ))}
      </div>
    </section>
  );
}

export default function Evaluate() {
  const task = useTask();
  const { method, controls, ready } = useRunSettings(task.running);
  const [strangers, setStrangers] = useState<File[]>([]);
  const [progress, setProgress] = useState<Progress>();
  const [report, setReport] = useState<Parameters<typeof Report>[0]>();

  function start() {
    if (!ready) return;
    setReport(undefined);
    setProgress(undefined);
    task.start(async (signal) => {
      const evaluation = await ready.gallery.evaluate({
        method,
        strangers: strangers.map((image) => ({ image, name: pathOf(image) })),
        onProgress: setProgress,
        signal,
      });
      setReport({ title: runTitle(ready, method), evaluation });
    });
  }

  return (
    <div class="screen narrow">
      <Intro title="How well does it work?">
        Each photo in turn is taken out of the gallery and identified by the rest, so everybody needs two or more.
        Photos from one sitting flatter the result.
      </Intro>
      {controls}
      <div class="buttons">
        <button class="button primary" disabled={!ready} onClick={start}>
          Run the evaluation
        </button>
        {strangers.length === 0 ? (
          <FileButton images multiple onFiles={(files) => setStrangers(tidy(files))}>
            Add photos of strangers
          </FileButton>
        ) : (
          <button class="button" onClick={() => setStrangers([])}>
            Drop the {count(strangers.length, 'photo')} of strangers
          </button>
        )}
      </div>
      {task.running && <Working label="Evaluating" progress={progress} onCancel={task.cancel} />}
      <Problem>{task.error}</Problem>
      {report && <Report {...report} />}
    </div>
  );
}
