// Requests as components need them.

import { tellRefusal } from "./notices.js";
import { useEffect, useLayoutEffect, useRef, useState } from "./preact.js";
import { language } from "./words.js";

/** Loads again when `inputs` or the language change. The last reply stays meanwhile, marked `stale`. */
export function useReply(load, inputs) {
  const asked = JSON.stringify([language(), inputs]);
  const [state, setState] = useState({});
  useEffect(() => {
    const controller = new AbortController();
    const settle = (outcome) => controller.signal.aborted || setState({ ...outcome, asked });
    Promise.resolve(load(controller.signal)).then(
      (reply) => settle({ reply }),
      (error) => settle({ error }),
    );
    return () => controller.abort();
  }, [asked]);
  return { reply: state.reply, error: state.error, stale: state.asked !== asked };
}

/** `run(act)` does one thing at a time for a button, and keeps its error to show. If the button is gone, a banner does. */
export function useAction() {
  const [state, setState] = useState({ busy: false, error: null });
  const gone = useRef(false);
  useLayoutEffect(() => () => (gone.current = true), []);
  async function run(act) {
    if (state.busy) return;
    state.busy = true; // a second click may come before the next render
    setState({ busy: true, error: null });
    try {
      await act();
      setState({ busy: false, error: null });
    } catch (error) {
      if (!gone.current) setState({ busy: false, error });
      else if (error.name !== "AbortError") tellRefusal(error);
    }
  }
  return { ...state, run };
}
