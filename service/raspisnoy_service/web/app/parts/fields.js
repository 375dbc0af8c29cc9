// Form controls. `options` are [value, label] pairs, and a value may be anything that JSON can hold.

import { html, useLayoutEffect, useRef, useState } from "../core/preact.js";
import { figure, say, typedNumber } from "../core/words.js";
import { Icon } from "./icon.js";

let groups = 0;

/** `look` may be "chips single", for options that do not fit on one line. */
export function Segments({ label, options, value, onChange, look = "segments" }) {
  const [name] = useState(() => `group-${++groups}`);
  return html`
    <fieldset class="field">
      <legend>${label}</legend>
      <div class=${look}>
        ${options.map(
          ([option, text]) => html`
            <label>
              <input type="radio" name=${name} checked=${option === value} onChange=${() => onChange(option)} />
              <span>${text}</span>
            </label>
          `,
        )}
      </div>
    </fieldset>
  `;
}

export const Select = ({ label, hint, options, value, onChange }) => html`
  <label class="field">
    <span>${label}</span>
    <select value=${JSON.stringify(value)} onChange=${(event) => onChange(JSON.parse(event.target.value))}>
      ${options.map(([option, text]) => html`<option value=${JSON.stringify(option)}>${text}</option>`)}
    </select>
    ${hint && html`<small>${hint}</small>`}
  </label>
`;

/** `fault` says what is wrong with the value, if anything is. The form is then not sent, and the browser points here. */
export function TextField({ label, hint, fault, value, onChange, ...rest }) {
  const input = useRef();
  useLayoutEffect(() => input.current.setCustomValidity(fault || ""));
  return html`
    <label class="field">
      <span>${label}</span>
      <input ref=${input} type="text" autocomplete="off" value=${value} onInput=${(event) => onChange(event.target.value)} ...${rest} />
      ${fault && html`<small class="fault">${fault}</small>`}
      ${hint && html`<small>${hint}</small>`}
    </label>
  `;
}

/** What is typed stays as it is, and the value changes only once that `fits`. An `optional` field that is empty is null. */
export function NumberField({ value, fits, fault, optional, onChange, ...rest }) {
  const [typed, setTyped] = useState(null);
  function read(text) {
    const number = typedNumber(text);
    if (optional && !text.trim()) return null;
    return number !== null && fits(number) ? number : undefined;
  }
  // A value that comes from elsewhere, such as a preset, replaces what was typed.
  const text = typed && typed.over === value ? typed.text : value === null ? "" : figure(value);
  function type(next) {
    const number = read(next);
    setTyped({ text: next, over: number === undefined ? value : number });
    if (number !== undefined) onChange(number);
  }
  return html`<${TextField} value=${text} fault=${read(text) === undefined && fault} onChange=${type} ...${rest} />`;
}

const intoSight = ({ currentTarget: { parentElement: fold } }) => requestAnimationFrame(() => fold.open && fold.scrollIntoView({ block: "nearest" }));

/** Fields that are folded away. `changes` says how many of them are not as usual. */
export const Fold = ({ title, changes, open, children }) => html`
  <details class="fold" open=${open}>
    <summary onClick=${intoSight}>
      <span>${title}</span>
      ${changes > 0 && html`<mark>${say("options.changed", { count: changes })}</mark>`}
      <${Icon} name="down" />
    </summary>
    ${children}
  </details>
`;

/** The page's policy forbids a form's own submission. A wrong field that is folded away is brought into sight. */
export function Form({ onSubmit, children, ...rest }) {
  const submit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  function unfold({ target }) {
    for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  }
  return html`<form onSubmit=${submit} onInvalidCapture=${unfold} ...${rest}>${children}</form>`;
}

/** A form's main button, as its last child. `children` say why the form was refused. */
export const Submit = ({ label, busy, children }) => html`
  <div class="submit">${children}<button class="button primary large" aria-busy=${busy}>${label}</button></div>
`;

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
