import { html, useLayoutEffect, useRef } from "../core/preact.js";
import { say } from "../core/words.js";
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
  // A selection dragged out of a field also ends in a click on the dialog itself, and must not lose what was typed.
  const pressed = useRef();
  const clickBackdrop = (event) => event.target === dialog.current && pressed.current === dialog.current && onClose();
  return html`
    <dialog ref=${dialog} aria-label=${title} onCancel=${cancel} onPointerDown=${(event) => (pressed.current = event.target)} onClick=${clickBackdrop}>
      <div class="dialog-body">
        <div class="dialog-head">
          <h2>${title}</h2>
          <${IconButton} name="close" label=${say("common.close")} onClick=${onClose} />
        </div>
        ${children}
      </div>
    </dialog>
  `;
}
