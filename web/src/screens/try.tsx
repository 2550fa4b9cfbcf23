import { useEffect, useRef, useState } from 'preact/hooks';
import type { Identification, OneOrMoreImages } from 'sparseye';
import { attemptShots, FRAMES_PER_ATTEMPT } from '../camera/attempt.ts';
import { guidedShots } from '../camera/guided_shots.ts';
import type { Guidance, Sitting } from '../camera/shots.ts';
import { useCamera } from '../camera/use_camera.ts';
import { Viewfinder } from '../camera/viewfinder.tsx';
import { MarkedPhoto, Marks } from '../crop/marked_photo.tsx';
import { Keeping, LastChange } from '../gallery/keeping.tsx';
import { useNameField } from '../gallery/name_field.tsx';
import { StoredCrop } from '../gallery/stored_crop.tsx';
import { useEnrolment } from '../gallery/use_enrolment.tsx';
import { Decision } from '../results/decision.tsx';
import type { Contents } from '../state/contents.ts';
import { openPhoto, type Photo } from '../state/photo.ts';
import { probeSource } from '../state/use_probe.ts';
import { useOwnContents, which } from '../state/use_shelf.ts';
import { useTask } from '../state/use_task.ts';
import { own } from '../storage/own_gallery.ts';
import { FileButton } from '../ui/controls.tsx';
import { Intro, Problem } from '../ui/layout.tsx';
import { count, NO_LIVENESS } from '../wording.ts';

const PEOPLE_SHOWN = 8;

interface Outcome {
  faces: Identification[];
  contents: Contents;
}

async function identify(images: OneOrMoreImages, signal: AbortSignal): Promise<Outcome | undefined> {
  const contents = own.contents.peek();
  if (!contents) return undefined;
  const answer = await contents.gallery.identify(images, { signal });
  return { faces: answer.faces ?? [answer], contents };
}

function Enrolled({ contents: { gallery, people } }: { contents: Contents }) {
  if (people.length === 0) return null;
  return (
    <div class="chips">
      {people.slice(-PEOPLE_SHOWN).map(({ label, records: [first] }) => (
        <span key={label} class="chip">
          <StoredCrop gallery={gallery} record={first.id} />
          <span class="name">{label}</span>
        </span>
      ))}
      <a class="link" href="#/gallery">
        Manage {count(people.length, 'person', 'people')}
      </a>
    </div>
  );
}

export default function Try() {
  const contents = useOwnContents();
  const people = contents?.people ?? [];
  const name = useNameField(people);
  const enrolment = useEnrolment(name.clear);
  const camera = useCamera();
  const task = useTask();
  const stage = useRef<HTMLDivElement>(null);
  const [guidance, setGuidance] = useState<Guidance>();
  const [photo, setPhoto] = useState<Photo>();
  const [outcome, setOutcome] = useState<Outcome>();
  const busy = task.running || enrolment.busy;
  useEffect(() => {
    if (task.running || task.error || outcome) stage.current?.scrollIntoView({ block: 'nearest' });
  }, [task.running, task.error, outcome]);

  function onStage(work: (signal: AbortSignal) => Promise<void>) {
    setPhoto(undefined);
    setOutcome(undefined);
    enrolment.report([]);
    task.start((signal) => work(signal).finally(() => setGuidance(undefined)));
  }

  function withCamera(work: (sitting: Sitting) => Promise<void>) {
    onStage(async (signal) => {
      const guide = (changes: Guidance) => setGuidance((now) => ({ ...now, ...changes }));
      guide({ prompt: 'Starting the camera…' });
      await work({ video: await camera.start(signal), signal, guide });
    });
  }

  async function enrolLive(sitting: Sitting) {
    const shots = await guidedShots(sitting, name.label);
    enrolment.enrol(shots.map((image, index) => ({ name: `Shot ${index + 1}`, label: name.label, image })));
  }

  async function identifyLive(sitting: Sitting) {
    setOutcome(await identify(await attemptShots(sitting), sitting.signal));
  }

  function identifyFile(file: File) {
    camera.stop();
    which.value = 'own';
    probeSource.value = file;
    onStage(async (signal) => {
      setPhoto(await openPhoto(file.name, file, signal));
      setOutcome(await identify(file, signal));
    });
  }

  function turnOff() {
    task.cancel();
    camera.stop();
  }

  return (
    <div class="screen">
      <Intro title="Try it with your own face">
        Enrol yourself and a friend, then see who is recognised. {NO_LIVENESS}
      </Intro>
      <div class="booth">
        <div ref={stage} class={camera.isOn || photo || guidance ? 'stack stage' : 'stack stage idle'}>
          <Viewfinder camera={camera} guidance={guidance}>
            {photo ? (
              <MarkedPhoto photo={photo} label={photo.name}>
                {outcome?.faces.map(({ eyes = [], label }, index) => (
                  <Marks key={index} eyes={eyes} tag={label ?? 'Unknown'} />
                ))}
              </MarkedPhoto>
            ) : (
              <p class="resting">The camera is off. What it sees never leaves this device.</p>
            )}
          </Viewfinder>
          <Problem>{task.error}</Problem>
          <div class="stack outcome" aria-live="polite">
            {outcome?.faces.map((answer, index) => (
              <div key={index} class="card">
                <Decision
                  answer={answer}
                  contents={outcome.contents}
                  footnote={photo ? undefined : `One decision, from ${FRAMES_PER_ATTEMPT} frames.`}
                />
              </div>
            ))}
          </div>
          <div class="buttons">
            {photo && (
              <a class="button small" href="#/">
                See the working, or adjust the crop
              </a>
            )}
            {task.running && (
              <button class="button small" onClick={task.cancel}>
                Cancel
              </button>
            )}
            {camera.isOn && (
              <button class="button small" onClick={turnOff}>
                Turn the camera off
              </button>
            )}
          </div>
        </div>

        <div class="stack">
          <section class="card stack step">
            <h2>Add a person</h2>
            {name.field}
            <div class="buttons">
              <button
                class={people.length > 0 ? 'button' : 'button accent'}
                disabled={busy}
                onClick={() => withCamera(enrolLive)}
              >
                Enrol with the camera
              </button>
              <FileButton images multiple disabled={busy} onFiles={(files) => enrolment.addFiles(name.label, files)}>
                Add photos
              </FileButton>
            </div>
            <LastChange />
            {enrolment.view}
            {contents && <Enrolled contents={contents} />}
          </section>
          <section class="card stack step">
            <h2>Who is this?</h2>
            <p class="note">
              {people.length > 0 ? 'Anybody who is not enrolled should be called unknown.' : 'Add somebody first.'}
            </p>
            <div class="buttons">
              <button
                class={people.length > 0 ? 'button accent' : 'button'}
                disabled={busy || people.length === 0}
                onClick={() => withCamera(identifyLive)}
              >
                Identify with the camera
              </button>
              <FileButton images disabled={busy || people.length === 0} onFiles={([file]) => identifyFile(file)}>
                Identify a photo
              </FileButton>
            </div>
          </section>
          <Keeping />
        </div>
      </div>
    </div>
  );
}
