import { html, useLayoutEffect, useRef } from "../preact.js";
import { say } from "../words.js";
import { IconButton } from "./icon.js";

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef();
  useLayoutEffect(() => {
    const element = dialog.current;
    element.showModal();
    return () => element.close(); // gives the focus back
  }, []);
  const cancel = (event) => {
    event.preventDefault();
    onClose();
  };
  const pressBackdrop = (event) => event.target === dialog.current && onClose();
  return html`
    <dialog ref=${dialog} aria-label=${title} onCancel=${cancel} onClick=${pressBackdrop}>
      <div class="dialog-body">
        <div class="dialog-head">
          <h2>${title}</h2>
          <${IconButton} name="close" label=${say("Close", "Закрыть")} onClick=${onClose} />
        </div>
        ${children}
      </div>
    </dialog>
  `;
}
