/** Timing in Chromium, by the clock and by the processor time of all its processes. */
import { launchBrowser } from "../tests/web/harness.js";

export const browser = await launchBrowser();
const session = await browser.newBrowserCDPSession();

async function processorTimes() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return new Map(processInfo.map(({ id, cpuTime }) => [id, cpuTime * 1000]));
}

/** The work returns its own milliseconds, as the page measured them. */
export async function timed(work) {
  const before = await processorTimes();
  const clock = await work();
  const spent = [...(await processorTimes())].map(([id, time]) => time - (before.get(id) ?? 0));
  return { clock, processor: spent.reduce((sum, time) => sum + time) };
}

/** Runs in the page: resolves to the time at which the selector first matches. */
export const whenShown = (selector) =>
  new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.now());
    }).observe(document, { subtree: true, childList: true });
  });

export function summarise(runs) {
  const spread = (key) => {
    const sorted = runs.map((run) => Math.round(run[key])).sort((a, b) => a - b);
    return `median ${sorted[sorted.length >> 1]} ms, least ${sorted[0]} ms`;
  };
  return `${spread("clock")}; processor ${spread("processor")}`;
}
