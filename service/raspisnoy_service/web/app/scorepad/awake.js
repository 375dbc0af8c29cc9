import { useEffect } from "../core/preact.js";

/** Browsers offer this over TLS and on the machine itself, and not over a home network's plain http. */
export const canStayAwake = "wakeLock" in navigator;

/** Keeps the screen on while `wanted`. A browser drops the lock whenever the tab is hidden. */
export function useAwake(wanted) {
  useEffect(() => {
    if (!wanted || !canStayAwake) return;
    let lock;
    const hold = () => (lock = document.hidden ? lock : navigator.wakeLock.request("screen").catch(() => null));
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
