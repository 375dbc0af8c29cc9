// Form controls. `options` are [value, label] pairs, and a value may be anything that JSON can hold.

import { html, useLayoutEffect, useRef, useState } from "../core/preact.js";

let groups = 0;

export function Segments({ label, options, value, onChange }) {
  const [name] = useState(() => `group-${++groups}`);
  return html`
    <fieldset class="field">
      <legend>${label}</legend>
      <div class="segments">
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

export const Select = ({ label, options, value, onChange }) => html`
  <label class="field">
    <span>${label}</span>
    <select value=${JSON.stringify(value)} onChange=${(event) => onChange(JSON.parse(event.target.value))}>
      ${options.map(([option, text]) => html`<option value=${JSON.stringify(option)}>${text}</option>`)}
    </select>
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

/** The page's policy forbids a form's own submission. A wrong field that is folded away is brought into sight. */
export function Form({ onSubmit, children, ...rest }) {
  const submit = (event) => {
    event.preventDefault();
    onSubmit();
  };
  const unfold = ({ target }) => target.closest("details")?.setAttribute("open", "");
  return html`<form onSubmit=${submit} onInvalidCapture=${unfold} ...${rest}>${children}</form>`;
}

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
