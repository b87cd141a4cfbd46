// Does what would hold up the page. The first message is the compiled module, and each later one is a job.

import { initSync, renderTune, runSearch } from "mousehole";

addEventListener("message", ({ data }: MessageEvent<WebAssembly.Module | Uint8Array | number>) => {
  if (data instanceof Uint8Array) postMessage(runSearch(data));
  else if (typeof data === "number") postMessage({ tune: data, samples: renderTune(data) });
  else initSync({ module: data });
});
