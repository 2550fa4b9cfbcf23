import { vectorUnit } from 'sparseye';
import logo from '../logo.svg';
import { useLatest } from '../state/use_latest.ts';

export function Masthead() {
  return (
    <header class="masthead">
      <p class="brand">
        <img src={logo} alt="" width="32" height="32" />
        Sparseye
      </p>
      <p class="promise">No image leaves this device</p>
    </header>
  );
}

export function Footer() {
  const unit = useLatest(() => vectorUnit(), []).value;
  return (
    <footer class="footer note">
      <p>Sparseye is for learning and research. {unit && `Running on WebAssembly (${unit}).`}</p>
      <p>
        The sample eyes illustrate research and are shown by number only. DeBruine, L., &amp; Jones, B. (2017),{' '}
        <a href="https://doi.org/10.6084/m9.figshare.5047666.v5" target="_blank" rel="noreferrer">
          Face Research Lab London Set
        </a>{' '}
        (Version 5), figshare.{' '}
        <a href="https://creativecommons.org/licenses/by/4.0/" target="_blank" rel="noreferrer">
          CC BY 4.0
        </a>
        ; cropped and resized.
      </p>
    </footer>
  );
}
