// Taking a sheet in: chosen, dropped or pasted.

import { Form, TextField } from "../parts/fields.js";
import { Icon } from "../parts/icon.js";
import { html, useEffect, useState } from "../preact.js";
import { say } from "../words.js";

export function Intake({ name, onSheet }) {
  const [cells, setCells] = useState("");
  const [hovering, setHovering] = useState(false);
  function takeCells(text) {
    setCells(text);
    if (text.trim()) onSheet(new Blob([text]));
  }
  function takeFile(file) {
    setCells("");
    if (file) onSheet(file);
  }
  // The whole page takes a drop or a paste: a file that just misses its target would replace the page.
  useEffect(() => {
    const controller = new AbortController();
    const on = (type, listener) => addEventListener(type, listener, { signal: controller.signal });
    const hasFiles = (event) => event.dataTransfer.types.includes("Files");
    on("dragover", (event) => {
      if (hasFiles(event)) event.preventDefault();
      setHovering(hasFiles(event));
    });
    on("dragleave", () => setHovering(false));
    on("drop", (event) => {
      setHovering(false);
      if (!hasFiles(event)) return;
      event.preventDefault();
      takeFile(event.dataTransfer.files[0]);
    });
    on("paste", (event) => {
      const text = event.clipboardData.getData("text/plain");
      const editing = event.target.matches?.("input[type=number]") || (event.target.matches?.("textarea") && !text.includes("\n"));
      if (editing) return;
      event.preventDefault();
      // Spreadsheets put a picture of the cells on the clipboard too, so text comes first.
      if (text) takeCells(text);
      else takeFile(event.clipboardData.files[0]);
    });
    return () => controller.abort();
  }, []);
  function choose({ target }) {
    takeFile(target.files[0]);
    target.value = ""; // so that the same file, once mended, can be chosen again
  }
  return html`
    <div class="intake">
      <label class="drop ${hovering ? "hovering" : ""}">
        <input type="file" class="unseen" accept=".csv,.tsv,.txt,.xlsx" onChange=${choose} />
        <${Icon} name="upload" />
        <b>${say("Drop a file here, or choose one", "Перетащите файл или выберите его")}</b>
        <small><bdi>${name ?? say("CSV or xlsx, up to 1 MiB", "CSV или xlsx, до 1 МиБ")}</bdi></small>
      </label>
      <${Form} class="stack" onSubmit=${() => takeCells(cells)}>
        <label class="field">
          <span>${say("Or paste cells from a spreadsheet", "Или вставьте ячейки из таблицы")}</span>
          <textarea rows="4" wrap="off" required value=${cells} onInput=${(event) => setCells(event.target.value)}></textarea>
        </label>
        <button class="button">${say("Check these cells", "Проверить ячейки")}</button>
      <//>
    </div>
  `;
}

export function Worksheet({ onChoose }) {
  const [name, setName] = useState("");
  return html`
    <${Form} class="inline-form" onSubmit=${() => onChoose(name)}>
      <${TextField} label=${say("Worksheet, if there are several", "Лист, если их несколько")} value=${name} onChange=${setName} />
      <button class="button">${say("Check it", "Проверить")}</button>
    <//>
  `;
}
