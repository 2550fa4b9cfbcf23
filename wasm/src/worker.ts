import { perform, type Request } from './engine.js';
import { toSparseyeError } from './error.js';
import type { Outcome } from './native.js';
import type { Progress } from './types.js';

export type Reply = Outcome<unknown> | { progress: Progress };

function reply(message: Reply): void {
  postMessage(message);
}

async function answer(request: Request): Promise<void> {
  try {
    const value = await perform(request, (progress) => {
      reply({ progress });
    });
    reply({ value });
  } catch (error) {
    const { code, message } = toSparseyeError(error);
    reply({ code, message });
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => void answer(data));
