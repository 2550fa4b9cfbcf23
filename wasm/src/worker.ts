import { perform, type Request } from './engine.js';
import { outOfMemory, toSparseyeError } from './error.js';
import type { Outcome } from './native.js';
import { buffersAmong } from './transfer.js';
import type { Progress } from './types.js';

export type Reply = Outcome<unknown> | { progress: Progress };

function reply(message: Reply): void {
  postMessage(message, { transfer: buffersAmong(Object.values(message)) });
}

function refuse(error: unknown): void {
  const { code, message } = toSparseyeError(error);
  reply({ code, message });
}

async function answer(request: Request): Promise<void> {
  try {
    const value = await perform(request, (progress) => {
      reply({ progress });
    });
    reply({ value });
  } catch (error) {
    refuse(error);
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => void answer(data));
addEventListener('messageerror', () => refuse(outOfMemory()));
