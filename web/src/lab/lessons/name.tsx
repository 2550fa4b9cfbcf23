import { AtomByAtom } from './name/atom_by_atom.tsx';
import { Spoiling } from './name/spoiling.tsx';

export default function Name() {
  return (
    <>
      <AtomByAtom />
      <Spoiling />
    </>
  );
}
