import { sampleRate } from "mousehole";
import { startWorker } from "./workers";

/** A sudden stop clicks. */
const FADE_SECONDS = 0.008;

interface Sound {
  source: AudioBufferSourceNode;
  volume: GainNode;
}

export class Speaker {
  private context: AudioContext | undefined;
  private worker: Worker | undefined;
  private rendered = new Map<number, AudioBuffer>();
  /** By tune. A sound has no buffer until the worker has rendered it. */
  private playing = new Map<number, Sound>();

  constructor(private module: WebAssembly.Module) {
    // Safari lets sound start later only if it was first started by a key or a touch.
    // Not every one of those counts, so it is tried until it works.
    let isUnlocked = !("AudioContext" in window);
    const unlock = async () => {
      if (isUnlocked) return;
      await this.open().resume();
      isUnlocked = true;
      this.sleepIfSilent();
    };
    for (const type of ["keyup", "touchend", "click"]) addEventListener(type, unlock, { capture: true });
  }

  /** A sound takes over from its own last playing, so a burst of keys is no louder than one. */
  play(tune: number, loop: boolean): void {
    if (!("AudioContext" in window)) return;
    const context = this.open();
    context.resume();
    this.stop(tune);
    const sound = { source: new AudioBufferSourceNode(context, { loop }), volume: new GainNode(context) };
    sound.source.connect(sound.volume).connect(context.destination);
    sound.source.onended = () => {
      if (this.playing.get(tune) === sound) this.playing.delete(tune);
      this.sleepIfSilent();
    };
    this.playing.set(tune, sound);
    if (this.rendered.has(tune)) this.start(tune);
    else this.render(tune);
  }

  silence(): void {
    for (const tune of this.playing.keys()) this.stop(tune);
  }

  private render(tune: number): void {
    this.worker ??= startWorker(this.module);
    this.worker.onmessage = ({ data }: MessageEvent<{ tune: number; samples: Float32Array<ArrayBuffer> }>) => {
      const buffer = new AudioBuffer({ length: data.samples.length, sampleRate: sampleRate() });
      buffer.copyToChannel(data.samples, 0);
      this.rendered.set(data.tune, buffer);
      this.start(data.tune);
      this.sleepIfSilent();
    };
    this.worker.postMessage(tune);
  }

  private start(tune: number): void {
    const source = this.playing.get(tune)?.source;
    if (!source || source.buffer) return;
    source.buffer = this.rendered.get(tune) ?? null;
    source.start();
  }

  private stop(tune: number): void {
    const sound = this.playing.get(tune);
    this.playing.delete(tune);
    if (!sound?.source.buffer) return;
    const now = sound.source.context.currentTime;
    sound.volume.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_SECONDS);
    sound.source.stop(now + FADE_SECONDS);
  }

  private open(): AudioContext {
    this.context ??= new AudioContext();
    return this.context;
  }

  /** A running context keeps the machine awake. */
  private sleepIfSilent(): void {
    if (this.playing.size === 0) this.context?.suspend();
  }
}
