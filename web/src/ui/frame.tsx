import logo from '../logo.svg';
import { type ScreenEntry, SCREENS } from '../screens.ts';
import { update, worksOffline } from '../state/offline.ts';

export function Masthead({ current }: { current: ScreenEntry }) {
  return (
    <header class="masthead">
      <p class="brand">
        <img src={logo} alt="" width="32" height="32" />
        Sparseye
      </p>
      <nav>
        {SCREENS.map((screen) => (
          <a key={screen.path} href={`#/${screen.path}`} aria-current={screen === current ? 'page' : undefined}>
            {screen.title}
          </a>
        ))}
      </nav>
      <p class="promise">No image leaves this device</p>
    </header>
  );
}

export function UpdateOffer() {
  if (!update.value) return null;
  return (
    <div class="banner" role="status">
      <p>A new version of Sparseye is ready.</p>
      <button class="button small primary" onClick={() => void update.value?.()}>
        Reload and update
      </button>
    </div>
  );
}

export function Footer({ unit }: { unit: string | undefined }) {
  return (
    <footer class="footer note">
      <p>
        Sparseye is for learning and research. {unit && `Running on WebAssembly (${unit}).`}{' '}
        {worksOffline.value && 'Ready to work offline.'}
      </p>
      <p>
        The sample photos illustrate research and are shown by number only. DeBruine, L., &amp; Jones, B. (2017),{' '}
        <a href="https://doi.org/10.6084/m9.figshare.5047666.v5" target="_blank" rel="noreferrer">
          Face Research Lab London Set
        </a>{' '}
        (Version 5), figshare.{' '}
        <a href="https://creativecommons.org/licenses/by/4.0/" target="_blank" rel="noreferrer">
          CC BY 4.0
        </a>
        ; cropped and resized. The models are learned from the same set, and faces are found with OpenCV’s cascade.{' '}
        <a href="NOTICE.txt" target="_blank">
          Licences
        </a>
        .
      </p>
    </footer>
  );
}
