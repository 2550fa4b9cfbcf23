import { type Shelf, which } from '../state/use_shelf.ts';
import { Choice } from '../ui/controls.tsx';
import { Problem } from '../ui/layout.tsx';

export function GalleryChoice() {
  return (
    <fieldset class="field">
      <legend>Gallery</legend>
      <div class="switch">
        <Choice group="gallery" checked={which.value !== 'own'} onChoose={() => (which.value = 'sample')}>
          Sample gallery
        </Choice>
        <Choice group="gallery" checked={which.value === 'own'} onChoose={() => (which.value = 'own')}>
          Your gallery
        </Choice>
      </div>
    </fieldset>
  );
}

/** Says why there is nobody to compare with, if that is so. */
export function ShelfState({ shelf: { contents, error } }: { shelf: Shelf }) {
  if (error) return <Problem>{error}</Problem>;
  if (contents?.people.length) return null;
  return (
    <p class="card note" aria-busy={!contents}>
      {contents ? (
        <>
          Your gallery is empty. <a href="#/try">Enrol somebody</a>, or <a href="#/gallery">import a folder</a>.
        </>
      ) : (
        'Opening the gallery…'
      )}
    </p>
  );
}
