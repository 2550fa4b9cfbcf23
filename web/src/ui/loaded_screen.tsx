import type { ScreenEntry } from '../screens.ts';
import { useLatest } from '../state/use_latest.ts';
import { Problem } from './layout.tsx';

export function LoadedScreen({ screen }: { screen: ScreenEntry }) {
  const { value, error } = useLatest(() => screen.load(), []);
  if (value) return <value.default />;
  return <Problem>{error && 'This screen could not be loaded. Check the connection, and reload the page.'}</Problem>;
}
