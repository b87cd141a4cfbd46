import type { Game } from "mousehole";

/** worker.ts, bundled. A page on disk may not load a worker from a file. */
declare const WORKER_SOURCE: string;
const WORKER_URL = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export function startWorker(module: WebAssembly.Module): Worker {
  const worker = new Worker(WORKER_URL);
  worker.postMessage(module);
  return worker;
}

export class Searcher {
  private worker: Worker | undefined;

  constructor(private module: WebAssembly.Module) {}

  start(search: Uint8Array, game: Game): void {
    this.worker ??= startWorker(this.module);
    this.worker.onmessage = ({ data }: MessageEvent<Uint8Array>) => game.finishSearch(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop();
      game.abandonSearch(event.message);
    };
    this.worker.postMessage(search);
  }

  stop(): void {
    if (!this.worker) return;
    // An answer that is already on its way must not be taken for the next search's.
    this.worker.onmessage = null;
    this.worker.terminate();
    this.worker = undefined;
  }
}
