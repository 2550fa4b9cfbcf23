import '../lab/lab.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { type LessonEntry, LESSONS } from '../lab/syllabus.ts';
import { worksOffline } from '../state/offline.ts';
import { route } from '../state/route.ts';
import { Intro } from '../ui/layout.tsx';
import { LoadedScreen } from '../ui/loaded_screen.tsx';

const linkTo = ({ path }: LessonEntry) => `#/lab/${path}`;

function Contents() {
  return (
    <>
      <Intro title="Learn sparse representation">
        Eight lessons and one hour, from a corner in two dimensions to a name. Every picture is worked out on your
        device, by the code that recognises eyes. You need some linear algebra, and no photo of your own.
      </Intro>
      <ol class="syllabus">
        {LESSONS.map((lesson, index) => (
          <li key={lesson.path}>
            <a class="card" href={linkTo(lesson)}>
              <svg viewBox="0 0 120 60" aria-hidden="true">
                <path d={lesson.sketch[0]} />
                <path d={lesson.sketch[1]} />
              </svg>
              <small>Lesson {index + 1}</small>
              <h2>{lesson.title}</h2>
              <p class="note">{lesson.about}</p>
            </a>
          </li>
        ))}
      </ol>
      <p class="note">
        <b>For a class:</b> the address holds every setting and the seed, so a link gives everybody the same picture.{' '}
        {worksOffline.value
          ? 'All eight lessons are now stored on this device, and need no network.'
          : 'Once the footer says that the page is ready, all eight lessons work without a network.'}
      </p>
    </>
  );
}

/** An installed page has no address bar. */
function CopyLink() {
  const [copied, setCopied] = useState<typeof route.value>();
  if (!isSecureContext) return null;
  return (
    <button
      class="button"
      aria-live="polite"
      onClick={() => void navigator.clipboard.writeText(location.href).then(() => setCopied(route.value))}
    >
      {copied === route.value ? 'Copied' : 'Copy a link to this picture'}
    </button>
  );
}

function Lesson({ lesson }: { lesson: LessonEntry }) {
  const index = LESSONS.indexOf(lesson);
  const next = LESSONS[index + 1];
  return (
    <>
      <header class="lesson-head">
        <h1>{lesson.title}</h1>
        <nav aria-label="Lessons">
          {LESSONS.map((other, place) => (
            <a
              key={other.path}
              href={linkTo(other)}
              aria-current={other === lesson ? 'step' : undefined}
              aria-label={`${place + 1} ${other.short}`}
            >
              <b>{place + 1}</b> <span>{other.short}</span>
            </a>
          ))}
        </nav>
      </header>
      <div class="lesson">
        <LoadedScreen key={lesson.path} screen={lesson} />
      </div>
      <div class="buttons onward">
        <CopyLink />
        <a class="button accent" href={next ? linkTo(next) : '#/try'}>
          {next ? `Next: ${next.title}` : 'Now try it with your own face'} →{' '}
        </a>
      </div>
    </>
  );
}

export default function Lab() {
  const lesson = LESSONS.find(({ path }) => path === route.value.segments[1]);
  const shown = useRef(lesson);
  useEffect(() => {
    document.title = `${lesson?.title ?? 'Learn'} · Sparseye`;
    if (shown.current === lesson) return;
    shown.current = lesson;
    document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [lesson]);
  return <div class="screen lab">{lesson ? <Lesson lesson={lesson} /> : <Contents />}</div>;
}
