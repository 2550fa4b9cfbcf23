// Greets the people in people.gallery, which lies beside the page. A photo of a photo passes, so guard nothing with it.
import { Gallery } from 'sparseye';

const video = document.querySelector('video');
const heading = document.querySelector('h1');
const button = document.querySelector('button');
if (!video || !heading || !button) throw new Error('The page lacks an element.');

/** @param {() => Promise<string>} work */
const show = async (work) => {
  heading.textContent = await work().catch(String);
};

void show(async () => {
  const response = await fetch('people.gallery');
  const gallery = await Gallery.load(await response.blob());
  video.srcObject = await navigator.mediaDevices.getUserMedia({ video: true });
  await video.play();

  button.onclick = () =>
    show(async () => {
      const { label } = await gallery.identify(video);
      return label === null ? 'Hello, stranger' : `Hello, ${label}`;
    });
  button.disabled = false;
  return 'Look at the camera';
});
