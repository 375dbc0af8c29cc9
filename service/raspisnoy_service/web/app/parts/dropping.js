// @ts-check
// The whole page takes a drop or a paste: a file that just misses its target would replace the page.

import { useEffect, useRef, useState } from "../core/preact.js";

/**
 * Returns whether a file hovers over the page. One line that is pasted into a field stays there, as does any text
 * that is pasted into a field which has some already.
 * @param {{ onText: (text: string) => unknown, onFile: (file: File | undefined) => unknown }} takers
 * @returns {boolean}
 */
export function useDropping(takers) {
  const [hovering, setHovering] = useState(false);
  const newest = useRef();
  newest.current = takers;
  useEffect(() => {
    const controller = new AbortController();
    /** @type {(type: string, listener: (event: any) => void) => void} */
    const on = (type, listener) => addEventListener(type, listener, { signal: controller.signal });
    const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
    on("dragover", (event) => {
      if (hasFiles(event)) event.preventDefault();
      setHovering(hasFiles(event));
    });
    on("dragleave", () => setHovering(false));
    on("drop", (event) => {
      setHovering(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      newest.current.onFile(event.dataTransfer.files[0]);
    });
    on("paste", (event) => {
      const { target, clipboardData } = event;
      const text = clipboardData.getData("text/plain");
      if (target.matches?.("input:not([type=file], [type=radio], [type=checkbox])")) return;
      if (target.matches?.("textarea") && (target.value || !text.includes("\n"))) return;
      event.preventDefault();
      // Spreadsheets put a picture of the cells on the clipboard too, so text comes first.
      if (text) newest.current.onText(text);
      else newest.current.onFile(clipboardData.files[0]);
    });
    return () => controller.abort();
  }, []);
  return hovering;
}
