// What charts share.

import { useLayoutEffect, useRef, useState } from "../core/preact.js";
import { range } from "./fields.js";

/** [a ref for the chart's box, its width]. A chart is drawn at its real size, so that its text keeps its own. */
export function useWidth() {
  const box = useRef();
  const [width, setWidth] = useState(320);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.max(200, contentRect.width)));
    observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return [box, width];
}

/** Round figures that cover the span in about `most` steps. */
export function ticks(low, high, most = 5) {
  const rough = (high - low) / most;
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * unit).find((size) => size >= rough);
  return range(Math.floor(low / step), Math.ceil(high / step)).map((count) => count * step);
}
