import { useEffect, useRef } from 'preact/hooks';
import { vectorUnit } from 'sparseye';
import { LeftOut, SaveFailure } from './gallery/keeping.tsx';
import { SCREENS } from './screens.ts';
import { keepOffline } from './state/offline.ts';
import { route } from './state/route.ts';
import { useLatest } from './state/use_latest.ts';
import { Footer, Masthead, UpdateOffer } from './ui/frame.tsx';
import { LoadedScreen } from './ui/loaded_screen.tsx';

export function App() {
  const screen = SCREENS.find(({ path }) => path === route.value.segments[0]) ?? SCREENS[0];
  const unit = useLatest(() => vectorUnit(), []).value;
  const main = useRef<HTMLElement>(null);
  const shown = useRef(screen);

  useEffect(() => {
    document.title = `${screen.title} · Sparseye`;
    if (shown.current === screen) return;
    shown.current = screen;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);

  // The opening screen waits for its first result.
  useEffect(() => {
    if (unit && screen !== SCREENS[0]) keepOffline();
  }, [unit, screen]);

  return (
    <div class="page">
      <Masthead current={screen} />
      <main ref={main} tabIndex={-1}>
        <UpdateOffer />
        <SaveFailure />
        <LeftOut />
        <LoadedScreen key={screen.path} screen={screen} />
      </main>
      <Footer unit={unit} />
    </div>
  );
}
